-- Who sits where. A score and a deal belong to a person or a robot, never to a chair.
local random_hex = require "web.random_hex"

local ID_BYTES = 4
local MAX_AWAY = 12

---@class Occupant: Player A person or a robot.
---@field id string
---@field score integer
---@field name? string Only a person has one. It may be empty.
---@field token_hash? string Whoever shows its token is this person.
---@field ready? boolean For the next deal.
---@field salt? string For the next deal.
---@field before? Occupant Who was dealt the latest deal in this chair, if that was somebody else.

local seating = {}

---@return string
function seating.new_id()
  return random_hex(ID_BYTES)
end

---@return Occupant
function seating.new_robot()
  local id = seating.new_id()
  return { id = id, score = 0, persona = tonumber(id, 16) }
end

---Those who were dealt the latest deal, whether or not they still sit there.
---@param record Record
---@return Occupant[]
function seating.players(record)
  local players = {}
  for at, seat in ipairs(record.seats) do
    players[at] = seat.before or seat
  end
  return players
end

---@param record Record
---@param player integer
---@return boolean
function seating.is_dealt_in(record, player)
  return record.game ~= nil and record.seats[player].before == nil
end

---@param occupants Occupant[]
---@param token_hash? string
---@return integer? place
function seating.find(occupants, token_hash)
  for at, occupant in ipairs(occupants) do
    if token_hash and occupant.token_hash == token_hash then
      return at
    end
  end
end

---A newcomer does not take over the deal, or a player could sit down twice and see two hands.
---@param record Record
---@param player integer
---@param newcomer Occupant
local function replace(record, player, newcomer)
  local leaver = record.seats[player]
  newcomer.before = record.game and (leaver.before or leaver)
  record.seats[player], leaver.before = newcomer, nil
end

---Gives a person a robot's seat, and returns it. One who was away gets their score back.
---@param record Record
---@param name? string
---@param old_token_hash? string
---@return integer? player Nil if no seat is free.
function seating.sit(record, name, old_token_hash)
  for player, seat in ipairs(record.seats) do
    if seat.persona then
      local away_at = seating.find(record.away, old_token_hash)
      local person = away_at and table.remove(record.away, away_at) or { id = seating.new_id(), score = 0 }
      person.name = name or person.name
      replace(record, player, person)
      return player
    end
  end
end

---A deal in progress stays the leaver's, and auto play finishes it.
---@param record Record
---@param player integer
function seating.leave(record, player)
  local leaver = record.seats[player]
  leaver.token_hash, leaver.auto = nil, true
  replace(record, player, seating.new_robot())
end

---Before a deal: robots take the seats of the people who are not there.
---@param record Record
---@param is_here fun(player: integer): boolean
function seating.prepare_deal(record, is_here)
  for player, seat in ipairs(record.seats) do
    seat.before, seat.ready = nil, seat.token_hash and true
    if seat.token_hash and not is_here(player) then
      seat.ready, seat.auto, seat.salt = nil, nil, nil
      table.insert(record.away, 1, seat)
      record.away[MAX_AWAY + 1] = nil
      record.seats[player] = seating.new_robot()
    end
  end
end

---After a deal: pays those who played it, and notes who they were.
---@param record Record
---@param result qipai.Result
function seating.settle(record, result)
  for _, seat in ipairs(record.seats) do
    -- Without the test of `auto`, a table where nobody is looking could deal again for ever.
    seat.ready = result.redeal and not seat.auto and seat.ready or nil
  end
  if result.redeal then
    return
  end
  local players = {}
  for at, player in ipairs(seating.players(record)) do
    player.score = player.score + result.scores[at]
    players[at] = { id = player.id, name = player.name }
  end
  record.finished = { deal = record.deal, saved = record.game:save(), players = players, time = os.time() }
  record.finished.proof, record.is_unarchived = record.proof, true
end

return seating
