-- Saves a table for the example server. No real robot breaks the landlord's straight to lead its 3.
local ddz = require "qipai.doudizhu"
local saves = require "saves"
local scenario = require "scenario"

scenario.run(function()
  local deal = { "3456789TJQKA22BR2", "333444555666777TK", "888999TTJJJQQQKKA", bottom = "AA2" }
  saves.write("t1", ddz.game { deal = deal, bidding = "none" }, { "ann", "bob" })
end)
