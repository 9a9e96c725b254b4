-- The `deal` of a `state` message. Whatever it says of the cards comes from the client's own view and
-- events, so it cannot hold a hidden card.
local counter = require "web.counter"
local encode = require "web.encode"
local moves = require "web.moves"
local receipt = require "web.receipt"

local MAX_HINTS = 30
local KINDS_OF_CHOICE = { doubling = "double", playing = "play" }

---What lies before each player until the first lead: their latest bid or double. Doubles clear the bids.
---@param view qipai.GameView
---@param events qipai.Event[]
---@return table<integer, Move>
local function latest_calls(api, view, events)
  local latest, phase, move_of = {}, nil, moves.reader(view.bidding, api)
  for _, event in ipairs(events) do
    local move = move_of(event)
    if move and move.kind ~= "show" then
      latest = event.type == phase and latest or {}
      phase, latest[event.player] = event.type, move
    end
  end
  return latest
end

---What lies before each player from then on. All see a play alike and for a whole round, so its event
---keeps its JSON in each language.
---@param last_round qipai.Event[]
---@param language Language
---@return table<integer, table>
local function latest_plays(api, last_round, language)
  local latest = {}
  for _, event in ipairs(last_round) do
    event[language] = event[language] or encode.ahead(moves.of_play(event, api))
    latest[event.player] = event[language]
  end
  return latest
end

---@param game qipai.Game
---@param view qipai.GameView
local function choices_of(game, view)
  local choices = game:choices(view.player) --[[@as table]]
  local kind = KINDS_OF_CHOICE[view.phase] or moves.kind_of_bid(view.bidding, view.bid > 0)
  for at, action in ipairs(choices) do
    choices[at] = { kind = action == "show" and "show" or kind, action = action }
  end
  return choices
end

---让牌. While two players rob, it is what the peasant would be spared if the bidding ended now.
---@param view qipai.GameView
---@return integer?
local function out_at(view)
  if view.variant ~= "two_players" or view.landlord then
    return view.out_at
  end
  local yeses = 0
  for _, bid in ipairs(view.bids) do
    yeses = yeses + (bid and 1 or 0)
  end
  return yeses > 0 and yeses or nil
end

---Adds what only a player gets: the hand, the buttons, the hints, the stake and the counter.
---@param game qipai.Game
---@param view qipai.GameView
---@param deck integer[]
local function add_own(deal, api, game, view, deck)
  deal.hand, deal.choices = view.hand, choices_of(game, view)
  if view.phase == "playing" and view.turn == view.player then
    deal.hints = table.move(api.hints(view), 1, MAX_HINTS, 1, {})
  end
  deal.stake = view.landlord and receipt.stake(view, view.player)
  if view.landlord and view.phase ~= "over" then
    deal.unseen = counter.unseen(deck, view)
  end
end

---@param card_table CardTable
---@param room Room
---@param language Language
---@param viewer integer|"spectator"
---@return table
return function(card_table, room, language, viewer)
  local game, api = card_table.game, room.api[language]
  local view, last_round = game:view(viewer), card_table.last_round
  local deal = {
    step = card_table.step,
    phase = view.phase,
    turn = view.turn,
    multiplier = view.multiplier,
    landlord = view.landlord,
    bottom = view.bottom,
    wild = view.wild,
    out_at = out_at(view),
    players = {},
  }
  local latest = last_round[1] and latest_plays(api, last_round, language)
    or latest_calls(api, view, game:events(viewer))
  for player, known in ipairs(view.players) do
    local move = latest[player]
    deal.players[player] = { left = known.left, factor = known.factor, hand = known.hand, latest = move }
  end
  if view.player then
    add_own(deal, api, game, view, counter.deck(room))
  end
  if view.phase == "over" then
    -- Loading it again puts the receipt in the client's language.
    deal.result = receipt.of(api.load(game:save()))
    for player, hand in ipairs(game:result().hands) do
      deal.players[player].hand = hand
    end
  end
  return deal
end
