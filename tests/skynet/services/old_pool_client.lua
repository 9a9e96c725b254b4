-- A pool that has no `robot` still serves `choose`, and `robot` is answered in place.
local skynet = require "skynet"
local cluster = require "skynet.cluster"
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local scenario = require "scenario"

local equal = scenario.equal

scenario.run(function()
  cluster.reload { robots = "127.0.0.1:" .. skynet.getenv "port" }
  local robots = pool.connect { nodes = { "robots" }, timeout = 60 }
  local game = ddz.game { seed = 1, bidding = "none" }
  equal(robots.choose { hand = "3" }, "3")
  equal(robots.robot(game, 1), game:robot(1))
  equal(scenario.show(robots.stats()), scenario.show { pool = 1, late = 0, full = 0, down = 1 })
end)
