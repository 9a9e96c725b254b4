-- 1,000 services play at once and are killed, over and over, some in mid-game.
local skynet = require "skynet.manager"
local scenario = require "scenario"

local SERVICES, ROUNDS, WARM_UP = 1000, 8, 3
local MAX_GROWTH_KB = 2048

scenario.run(function()
  local first_games, resident = {}, {}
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
    resident[round] = scenario.resident_kb()
  end
  scenario.say("resident KB after each round: " .. table.concat(resident, " "))
  local growth = resident[ROUNDS] - math.max(table.unpack(resident, 1, WARM_UP))
  assert(growth < MAX_GROWTH_KB, ("memory grew by %d KB"):format(growth))
end)
