-- A pool of another version is `down`, and the log says why.
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local samples = require "samples"
local scenario = require "scenario"
local skynet = require "skynet"

scenario.run(function()
  pool.start()
  require("qipai.skynet.request").VERSION = "0.0.7"
  local robots, game = pool.connect { timeout = 60 }, samples.game_where_levels_differ(ddz)
  scenario.equal(robots.robot(game, 1, samples.MASTER), game:robot(1, samples.MASTER))
  scenario.same(robots.stats(), { pool = 0, late = 0, full = 0, down = 1 })
  -- The logger must have written its line before the node ends.
  while not io.open(skynet.getenv "seen") do
    skynet.sleep(5)
  end
end)
