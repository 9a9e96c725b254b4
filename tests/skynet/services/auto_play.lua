-- What the example's table does in a person's seat, in each of its rooms and under other room options.
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local CardTable = require "card_table"
local catalogue = require "web.catalogue"
local scenario = require "scenario"

local DEALS, PERSON = 4, 1
local BOLD = { level = "strong", goal = "score", boldness = 1 }
local FURTHER_OPTIONS = {
  {},
  { bidding = "none", showing = true, doubling = false },
  { bidding = "none", showing = true, doubling = { factors = { 2, 4 }, together = true } },
  { bidding = "none", showing = true, doubling = { redouble = true } },
}

local function deal(room, further, seed)
  local options = { seed = seed, first = seed % 2 + 1 }
  for _, given in ipairs { room.game, further } do
    for name, value in pairs(given) do
      options[name] = value
    end
  end
  return room.api.en.game(options)
end

---Plays the game with nobody answering. Returns the person's events.
local function play(room, game, is_auto_on)
  local settings = { robots = room.robots, options = BOLD, pace = 0, patience = 0, on_move = function() end }
  local players = { { auto = is_auto_on }, { persona = 2 }, { persona = 3 }, { persona = 4 } }
  local card_table = CardTable.new(game, players, settings)
  while game:turn() do
    card_table:advance()
  end
  local own = {}
  for _, event in ipairs(game:events(PERSON)) do
    local is_own = event.player == PERSON and event.type ~= "landlord"
    scenario.equal(event.auto, is_own or nil)
    own[#own + 1] = is_own and event or nil
  end
  return own
end

local function check_modest(room, game, event)
  assert(event.type ~= "show", "it showed the hand")
  if event.type == "bid" then
    assert(event.bid == false or event.bid == 0, "it bid")
  elseif event.type == "double" then
    scenario.equal(event.factor, 1)
  else
    local to_win = room.api.en.choose(game:at(event.index - 1):view(PERSON), { goal = "win" })
    table.sort(to_win)
    table.sort(event.cards)
    scenario.equal(scenario.show(event.cards), scenario.show(to_win))
  end
end

local function check_forced_bid()
  local room = catalogue.rooms.standard
  local hands = { "3456789TJQKA222BR", "333444555666777TK", "888999TTJJJQQQKKA" }
  local saved = ddz.game({ deal = hands, bidding = "points", must_bid = true }):save()
  scenario.equal(play(room, room.api.en.load(saved), true)[1].bid, 1)
end

scenario.run(function()
  pool.start()
  local seen = {}
  for _, room in pairs(catalogue.rooms) do
    for _, further in ipairs(FURTHER_OPTIONS) do
      for seed = 1, DEALS do
        local game = deal(room, further, seed)
        for _, event in ipairs(play(room, game, seed > DEALS / 2)) do
          check_modest(room, game, event)
          seen[event.type] = true
        end
      end
    end
  end
  scenario.equal(scenario.show(seen), scenario.show { bid = true, double = true, play = true })
  check_forced_bid()
end)
