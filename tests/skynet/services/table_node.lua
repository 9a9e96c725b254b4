-- Tables whose robots are on another node, which they kill in mid-run and the test restarts.
local skynet = require "skynet"
local cluster = require "skynet.cluster"
local pool = require "qipai.skynet"
local hall = require "hall"
local scenario = require "scenario"

local TABLES, STAGE, PACE = 500, 1000, 10

scenario.run(function()
  cluster.reload { robots = "127.0.0.1:" .. skynet.getenv "port" }
  local remote = pool.connect { nodes = { "robots" }, pending = TABLES, timeout = 30 }

  -- Tables are held back during the restart, so that they cannot all end before it.
  local robots, held, before_restart = { stats = remote.stats }, false, nil
  function robots.robot(game, player, options)
    while held do
      skynet.sleep(10)
    end
    return remote.robot(game, player, options)
  end
  local function await_restart()
    scenario.say "restart the robots"
    while not pcall(pool.stats, "robots") do
      skynet.sleep(20)
    end
    skynet.sleep(110)
    before_restart, held = remote.stats().pool, false
  end

  local stage = "first life"
  local function advance()
    if stage == "first life" and remote.stats().pool >= STAGE then
      stage = "dying"
      assert(os.execute("kill -9 " .. skynet.getenv "robots_pid"))
    elseif stage == "dying" and remote.stats().down >= STAGE then
      stage, held = "second life", true
      skynet.fork(await_restart)
    end
  end
  local stats = hall(robots, { tables = TABLES, slow_turns = math.huge, pace = PACE, on_move = advance })
  scenario.equal(stage, "second life")
  assert(stats.pool - before_restart >= STAGE, "the restarted node was not used")
end)
