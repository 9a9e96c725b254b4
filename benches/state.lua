-- A skynet service that times the parts of a move at the example's table, over whole deals.
-- Prints lines of "figure NAME MICROSECONDS" for run.py.
local skynet = require "skynet.manager"
local json = require "dkjson"
local Keeper = require "web.keeper"
local WebTable = require "web.table"
local encode = require "web.encode"
local records = require "web.records"
local seating = require "web.seating"
local state_for = require "web.state"
local scenario = require "scenario"

local DEALS = 300

local spent, moves = {}, 0

local function timed(part, work, ...)
  local began = os.clock()
  local answer = work(...)
  spent[part] = (spent[part] or 0) + os.clock() - began
  return answer
end

local function play_deal(seed)
  local record, client = records.new("standard", "strong"), { player = 1, language = "en" }
  record.seats[seating.sit(record, "Ann")].token_hash = ("0"):rep(40)
  local web_table = WebTable.new(Keeper.new(("%012x"):format(seed)), record)
  local options = { seed = seed }
  for name, value in pairs(web_table.room.game) do
    options[name] = value
  end
  record.game = web_table.room.api.en.game(options)
  web_table:set_record(record)
  local card_table = web_table.card_table
  card_table.settings.on_move = function() end
  while record.game:turn() do
    local plan = timed("robot", card_table.plan_for_robot, card_table, record.game:turn())
    assert(card_table:act(record.game:turn(), plan.action))
    assert(timed("save", web_table.save, web_table))
    local state = timed("state", state_for, web_table, client)
    local text = timed("encode", encode.text, state)
    assert(math.abs(#timed("dkjson", json.encode, (json.decode(text))) - #text) < #text / 10)
    moves = moves + 1
  end
end

scenario.run(function()
  skynet.name(require("web.addresses").TOTALS, skynet.self())
  skynet.dispatch("lua", function() end)
  for seed = 1, DEALS do
    play_deal(seed)
    skynet.yield()
  end
  for part, seconds in pairs(spent) do
    print(("figure %s %f"):format(part, 1e6 * seconds / moves))
  end
end)
