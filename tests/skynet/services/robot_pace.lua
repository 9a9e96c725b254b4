-- The robots of the example's table act in character, and wait as long as that character would think.
local skynet = require "skynet"
local CardTable = require "card_table"
local catalogue = require "web.catalogue"
local records = require "web.records"
local scenario = require "scenario"

local PACE = 1000

scenario.run(function()
  local room = catalogue.rooms.standard
  local robots = records.decode(records.encode(records.new(room.id, "strong"))).seats
  assert(robots[1].persona ~= robots[2].persona, "two robots have one persona")
  local game = room.api.en.game { seed = 1, bidding = "rob", force_landlord = true, doubling = true }
  local settings = { robots = room.robots, options = { skill = 1 }, pace = PACE, on_move = function() end }
  local card_table = CardTable.new(game, robots, settings)
  while game:turn() do
    local player, step = game:turn(), card_table.step
    local options = { skill = 1, persona = robots[player].persona }
    local action = game:robot(player, options)
    local due = card_table.since + math.floor(PACE * game:think_time(player, action, options))
    card_table:advance()
    scenario.equal(scenario.show(card_table.plan.action), scenario.show(action))
    local before = skynet.now()
    local ticks = card_table:advance()
    assert(before + ticks <= due and due <= skynet.now() + ticks, "it waits another time")
    card_table.since = card_table.since - ticks
    card_table:advance()
    scenario.equal(card_table.step, step + 1)
  end
end)
