-- The messages with which a client comes to a table and takes a seat.
local catalogue = require "web.catalogue"
local lobby = require "web.lobby"
local names = require "web.names"
local records = require "web.records"
local seating = require "web.seating"
local tokens = require "web.tokens"

local MAX_CLIENTS_A_TABLE = 20

local entrance = {}

---@param set table
local function count(set)
  local size = 0
  for _ in pairs(set) do
    size = size + 1
  end
  return size
end

---The hash of a token, if somebody at the table has it, seated or away.
---@param record Record
---@param token any From a client.
---@return string?
local function known_hash(record, token)
  local hash = type(token) == "string" and tokens.hash(token) or nil
  return (seating.find(record.seats, hash) or seating.find(record.away, hash)) and hash
end

---Returns the seat, or nil, a code and a message. A seat that cannot be saved is not given.
---@param web_table WebTable
---@param name? string
---@param old_hash? string That of a person who was away.
---@param new_hash string
local function take_seat(web_table, name, old_hash, new_hash)
  if not web_table.paused_at then
    local player = seating.sit(web_table.record, name, old_hash)
    if not player then
      return nil, "table_full", "every seat is taken"
    end
    web_table.record.seats[player].token_hash = new_hash
    if web_table:save() then
      return player
    end
    web_table:set_record(web_table.keeper:last_saved())
    web_table:broadcast()
  end
  return nil, "cannot_save", "the table is paused until it can be saved"
end

---@param web_table WebTable
---@param client Client
---@param player integer
---@param token string
local function welcome(web_table, client, player, token)
  web_table:connect(client, player)
  client:send { type = "seated", table = web_table.id, player = player, token = token }
  web_table:broadcast()
  return true
end

---@type Command
function entrance.open(client, message)
  local name = names.read(message.name)
  if not (catalogue.rooms[message.room] and catalogue.skills[message.skill]) then
    return nil, "bad_message", "room and skill must be ids from the hello message"
  elseif message.ready ~= nil and type(message.ready) ~= "boolean" then
    return nil, "bad_message", "ready must be true or false"
  elseif not name then
    return nil, "bad_name", names.RULE
  end
  local record, token = records.new(message.room, message.skill), tokens.new()
  local player = assert(seating.sit(record, name))
  record.seats[player].token_hash, record.seats[player].ready = tokens.hash(token), message.ready or nil
  local web_table, code, reason = lobby.open(message.table, record)
  if not web_table then
    return nil, code, reason
  end
  return welcome(web_table, client, player, token)
end

---@type Command
function entrance.find(client, message)
  local web_table, code, reason = lobby.find(message.table)
  if code == "too_many_tables" then
    return nil, code, reason
  end
  local is_own = web_table and known_hash(web_table.record, message.token)
  client:send { type = "found", table = message.table, room = is_own and web_table.room.id or nil }
  return true
end

---@type Command
function entrance.join(client, message)
  local web_table, code, reason = lobby.find(message.table)
  if not web_table then
    return nil, code, reason
  end
  local hash = known_hash(web_table.record, message.token)
  if message.token ~= nil and not hash then
    return nil, "bad_token", "nobody at this table has that token"
  end
  local player = seating.find(web_table.record.seats, hash) or hash and take_seat(web_table, nil, hash, hash)
  if not player and count(web_table.clients) >= MAX_CLIENTS_A_TABLE then
    return nil, "too_many_watchers", "this table has too many watchers"
  end
  client.token_hash = hash
  web_table:connect(client, player)
  web_table:broadcast()
  return true
end

---@type Command
function entrance.sit(client, message)
  local name, token = names.read(message.name), tokens.new()
  if client.player then
    return nil, "seated", "you have a seat"
  elseif not name then
    return nil, "bad_name", names.RULE
  end
  local player, code, reason = take_seat(client.table, name, client.token_hash, tokens.hash(token))
  if not player then
    return nil, code, reason
  end
  return welcome(client.table, client, player, token)
end

return entrance
