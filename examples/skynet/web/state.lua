-- The `state` message: all that one client draws.
local skynet = require "skynet"
local counter = require "web.counter"
local deal_state = require "web.deal_state"
local encode = require "web.encode"
local seating = require "web.seating"

local TICKS_A_SECOND = 100

---@type table<Room, table>
local decks = {}

---@param room Room
local function deck_state(room)
  if not decks[room] then
    local copies = math.max(table.unpack(counter.deck(room)))
    decks[room] = encode.ahead { bottom = room.bottom, copies = copies, shuffle = room.shuffle }
  end
  return decks[room]
end

---@param web_table WebTable
---@param record Record
---@param player integer
local function seat_state(web_table, record, player)
  local seat = record.seats[player]
  local state = { name = seat.name, score = seat.score, ready = seat.ready, auto = seat.auto }
  if record.game then
    state.dealt_in = seat.token_hash ~= nil and seating.is_dealt_in(record, player)
  end
  state.online = seat.token_hash and web_table:client_at(player) ~= nil
  state.before = seat.before and { name = seat.before.name, score = seat.before.score }
  return state
end

---@param web_table WebTable
---@param client Client
---@return table
return function(web_table, client)
  local shown, room, you = web_table.paused_at or web_table, web_table.room, client.player
  local record = shown.record
  local next_deal_at = not web_table:is_everybody_ready() and web_table.next_deal_at or nil
  local state = {
    type = "state",
    table = web_table.id,
    room = room.id,
    skill = record.skill,
    deck = deck_state(room),
    commitment = record.secret and record.secret.commitment,
    you = you,
    number = record.deal,
    can_review = record.finished ~= nil,
    paused = web_table.paused_at and true,
    countdown = next_deal_at and math.max(next_deal_at - skynet.now(), 0) / TICKS_A_SECOND,
    seats = {},
  }
  for player = 1, #record.seats do
    state.seats[player] = seat_state(web_table, record, player)
  end
  if record.game then
    local viewer = you and seating.is_dealt_in(record, you) and you or "spectator"
    state.deal = deal_state(shown.card_table, room, client.language, viewer)
    if state.deal.result then
      state.deal.proof = record.proof
    elseif not state.paused then
      state.deal.seconds = web_table.card_table:ticks_on_clock() / TICKS_A_SECOND
    end
  end
  return state
end
