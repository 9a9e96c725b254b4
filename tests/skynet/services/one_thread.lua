-- With one thread there is none to spare, so the pool has no workers.
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local scenario = require "scenario"

scenario.run(function()
  local robots, view = pool.start(), { hand = "3455KK2" }
  scenario.equal(#pool.stats().workers, 0)
  scenario.equal(robots.choose(view, { level = "master" }), ddz.choose(view))
  local game = ddz.game { seed = 1, bidding = "none" }
  scenario.equal(robots.robot(game, 1, { level = "master" }), game:robot(1))
  scenario.equal(robots.stats().full, 2)
end)
