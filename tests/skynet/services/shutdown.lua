-- The node shuts down after robots have played on its threads, in services and in the pool.
local skynet = require "skynet"
local pool = require "qipai.skynet"
local scenario = require "scenario"

local PLAYERS = 16

scenario.run(function()
  local robots = pool.start { timeout = 60 }
  scenario.together(PLAYERS, function(seed)
    skynet.call(skynet.newservice "player", "lua", seed)
    robots.choose({ hand = "3455667889TJQKKA2" }, { level = "master", budget = 8 })
  end)
  scenario.equal(robots.stats().pool, PLAYERS)
end)
