-- 10,000 tables finish while workers are killed at random.
local skynet = require "skynet.manager"
local pool = require "qipai.skynet"
local hall = require "hall"
local scenario = require "scenario"

local TABLES = 10000

scenario.run(function()
  -- Room for every table to wait, so that the workers make the moves.
  local robots = pool.start { queue = TABLES, pending = TABLES, timeout = 600 }
  local kills = 0
  math.randomseed(1)
  local function kill_at_random()
    local victim = math.random(2000) == 1 and skynet.localname(".qipai." .. math.random(3))
    if victim then
      kills = kills + 1
      skynet.kill(victim)
    end
  end
  local stats = hall(robots, { tables = TABLES, slow_turns = 2, pace = 0, on_move = kill_at_random })
  local replaced = pool.stats().replaced
  scenario.say("%d workers killed, %d replaced", kills, replaced)
  assert(kills > 20 and replaced >= kills - 3)
  assert(stats.pool > TABLES and stats.down < TABLES / 100)
end)
