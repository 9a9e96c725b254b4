-- The example's table records as `auto` the moves that it makes in a person's seat, and no others.
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local CardTable = require "card_table"
local scenario = require "scenario"

scenario.run(function()
  local game = ddz.game { seed = 1, bidding = "points", force_landlord = true }
  local settings = { robots = pool.start(), options = {}, pace = 0, on_move = function() end }
  local card_table = CardTable.new(game, settings)
  card_table.names = { "ann" }
  assert(card_table:act(1, 3))
  card_table:run()
  for _, event in ipairs(game:events("all")) do
    scenario.equal(event.auto, event.type == "play" and event.player == 1 or nil)
  end
end)
