-- The `state` message: all that one client draws. Whatever it says of the cards comes from that client's
-- own view and events, so it cannot hold a hidden card.
local MAX_HINTS = 30
local TICKS_A_SECOND = 100
local LOWEST_RANK, HIGHEST_RANK = 3, 17

---What a bid is called: points, a call or a rob.
local function kind_of_bid(view, somebody_has_bid)
  return view.bidding == "points" and "points" or somebody_has_bid and "rob" or "call"
end

---What lies before each player: their latest bid, double or play. Each phase clears the last one's.
local function latest_moves(api, view, events)
  local latest, phase, somebody_has_bid = {}, nil, false
  for _, event in ipairs(events) do
    local move
    if event.type == "bid" then
      move = { kind = kind_of_bid(view, somebody_has_bid), action = event.bid }
      somebody_has_bid = somebody_has_bid or event.bid == true
    elseif event.type == "double" then
      move = { kind = "double", action = event.factor }
    elseif event.type == "play" then
      move = { kind = "play", action = event.cards, group = event.group }
    end
    if move then
      latest = event.type == phase and latest or {}
      move.step, phase, latest[event.player] = event.index, event.type, move
    end
  end
  for _, move in pairs(latest) do
    move.label = move.group and api.describe(move.group)
  end
  return latest
end

local function choices_of(game, view)
  local choices = {}
  local kinds = { bidding = kind_of_bid(view, view.bid > 0), doubling = "double", playing = "play" }
  for at, action in ipairs(game:choices(view.player)) do
    choices[at] = { kind = action == "show" and "show" or kinds[view.phase], action = action }
  end
  return choices
end

---Adds what only a player gets: the hand, the buttons, the hints and the counter.
local function add_own(deal, api, game, view)
  deal.hand, deal.choices = view.hand, choices_of(game, view)
  if view.phase == "playing" and view.turn == view.player then
    deal.hints = table.move(api.hints(view), 1, MAX_HINTS, 1, {})
  end
  if view.landlord and view.phase ~= "over" then
    deal.unseen = table.move(api.count(view).unseen, LOWEST_RANK, HIGHEST_RANK, 1, {})
  end
end

---@param card_table CardTable
---@param viewer integer|"spectator"
local function deal_for(card_table, api, viewer)
  local game = card_table.game
  local view, events = game:view(viewer), game:events(viewer)
  local deal = {
    step = events[#events].index,
    phase = view.phase,
    turn = view.turn,
    seconds = view.turn and card_table:ticks_left(view.turn) / TICKS_A_SECOND,
    multiplier = view.multiplier,
    landlord = view.landlord,
    bottom = view.bottom,
    wild = view.wild,
    out_at = view.out_at,
    players = {},
  }
  local latest = latest_moves(api, view, events)
  for player, known in ipairs(view.players) do
    deal.players[player] = { left = known.left, factor = known.factor, hand = known.hand }
    deal.players[player].latest = latest[player]
  end
  if view.player then
    add_own(deal, api, game, view)
  end
  if view.phase == "over" then
    -- Loading it again puts the receipt in the client's language.
    local result = api.load(game:save()):result()
    deal.result = { redeal = result.redeal, won = result.won, scores = result.scores }
    deal.result.factors = result.factors
    for player, hand in ipairs(result.hands) do
      deal.players[player].hand = hand
    end
  end
  return deal
end

---@param web_table WebTable
---@param connection WebConnection
---@return table
return function(web_table, connection)
  local card_table, you = web_table.card_table, connection.player
  local state = {
    type = "state",
    table = web_table.id,
    room = web_table.room.id,
    skill = web_table.skill,
    you = you,
    number = web_table.deal,
    can_review = web_table.finished ~= nil,
    seats = {},
  }
  for player, seat in ipairs(web_table.seats) do
    state.seats[player] = {
      name = seat.name,
      score = seat.score,
      ready = seat.ready,
      dealt_in = seat.dealt_in,
      online = seat.token_hash and web_table:connection_of(player) ~= nil,
      auto = card_table and card_table.auto[player],
    }
  end
  if card_table then
    local viewer = you and web_table.seats[you].dealt_in and you or "spectator"
    state.deal = deal_for(card_table, web_table.room.api[connection.language], viewer)
  end
  return state
end
