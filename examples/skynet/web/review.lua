-- The `review` message. It shows every hand, so it is only ever of a deal that is over.
local moves = require "web.moves"
local receipt = require "web.receipt"

---@type table<Finished, qipai.Review> A deal is judged once, however many ask.
local judged = setmetatable({}, { __mode = "k" })

---@param game qipai.Game
---@return integer[][]
local function hands_in(game)
  local hands = {}
  for player = 1, #game:view("spectator").players do
    hands[player] = game:view(player).hand
  end
  return hands
end

---Each action and the taking of the bottom, with the hands that hold its cards.
---@param game qipai.Game
---@param api table The module, in the client's language.
local function steps_of(game, api)
  local steps, events = {}, game:events "all"
  local move_of, wild = moves.reader(game:view("spectator").bidding, api), nil
  for _, event in ipairs(events) do
    local move = move_of(event)
    wild = event.wild or wild
    if move then
      local step = { index = event.index, kind = move.kind, action = move.action, auto = event.auto }
      step.face, step.label = move.group and move.group.face, move.label
      step.player, step.wild, step.hands = event.player, wild, hands_in(game:at(event.index - 1))
      steps[#steps + 1] = step
    elseif event.type == "landlord" then
      local step = { kind = "bottom", action = events[1].bottom or {} }
      step.player, step.wild, step.hands = event.player, wild, hands_in(game:at(event.index))
      steps[#steps + 1] = step
    end
  end
  steps[#steps + 1] = { kind = "end", wild = wild, hands = hands_in(game) }
  return steps
end

---@param list table[]
local function copy_each(list)
  local copies = {}
  for at, entry in ipairs(list) do
    copies[at] = {}
    for name, value in pairs(entry) do
      copies[at][name] = value
    end
  end
  return copies
end

---It yields the first time for each deal.
---@param client Visitor
---@param record Record
---@return table
return function(client, record)
  local room, finished, own = client.table.room, assert(record.finished), record.seats[client.player]
  local api = room.api[client.language]
  local game = api.load(finished.saved)
  judged[finished] = judged[finished] or room.robots.review(game)
  local review, view = judged[finished], game:view "spectator"
  local message = {
    type = "review",
    number = finished.deal,
    level = review.level,
    landlord = view.landlord,
    wild = view.wild,
    out_at = view.out_at,
    players = copy_each(review.players),
    moves = copy_each(review.moves),
    calls = review.calls,
    steps = steps_of(game, api),
    result = receipt.of(game),
  }
  for _, move in ipairs(message.moves) do
    move.best_label = #move.best > 0 and api.describe(move.best_group or move.best) or nil
  end
  local hands = hands_in(game:at(review.moves[1].index - 1))
  for at, player in ipairs(finished.players) do
    message.players[at].name, message.players[at].hand = player.name, hands[at]
    message.you = own and own.id == player.id and at or message.you
  end
  return message
end
