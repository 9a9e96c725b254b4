-- With one thread there is none to spare, so all is computed in place, at the level that was asked.
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local samples = require "samples"
local scenario = require "scenario"

local same, MASTER = scenario.same, samples.MASTER

scenario.run(function()
  local robots, game = pool.start(), samples.game_where_levels_differ(ddz)
  scenario.equal(#pool.stats().workers, 0)
  same(robots.choose(game:view(1), MASTER), game:robot(1, MASTER))
  same(robots.robot(game, 1, MASTER), game:robot(1, MASTER))
  local over = samples.finished_game(ddz)
  same(robots.review(over, MASTER), ddz.review(over, MASTER))
  same(robots.solve(samples.PUZZLE), ddz.solve(samples.PUZZLE))
  same(robots.stats(), { pool = 0, late = 0, full = 4, down = 0 })
end)
