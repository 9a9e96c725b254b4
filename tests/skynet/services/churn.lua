-- 1,000 services play at once and are killed, over and over, some in mid-game.
local skynet = require "skynet.manager"
local memory = require "skynet.memory"
local scenario = require "scenario"

local SERVICES, ROUNDS, WARM_UP = 1000, 8, 3
local MAX_LEAK_BYTES = 256

-- Under jemalloc resident memory swings by megabytes, but skynet then counts what is allocated.
local function used_kb()
  local allocated = memory.total() // 1024
  return allocated > 0 and allocated or scenario.resident_kb()
end

scenario.run(function()
  local first_games, used = {}, {}
  for round = 1, ROUNDS do
    local players = {}
    scenario.together(SERVICES, function(seed)
      players[seed] = skynet.newservice "player"
    end)
    scenario.together(SERVICES, function(seed)
      local game = skynet.call(players[seed], "lua", seed)
      first_games[seed] = first_games[seed] or game
      scenario.equal(game, first_games[seed])
      skynet.send(players[seed], "lua", seed + SERVICES)
    end)
    for _, player in ipairs(players) do
      skynet.kill(player)
    end
    skynet.sleep(20)
    collectgarbage()
    used[round] = used_kb()
  end
  scenario.say("KB in use after each round: " .. table.concat(used, " "))
  -- A leak shows in every round, and an allocator reaching a new peak only in some.
  local growth = {}
  for round = WARM_UP + 1, ROUNDS do
    growth[#growth + 1] = used[round] - used[round - 1]
  end
  table.sort(growth)
  local leak = growth[(#growth + 1) // 2] * 1024 // SERVICES
  assert(leak < MAX_LEAK_BYTES, ("each service leaves %d bytes behind"):format(leak))
end)
