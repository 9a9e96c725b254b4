-- What each of a client's messages does. Each returns true, or nil, a code and a message.
local catalogue = require "web.catalogue"
local lateness = require "web.lateness"
local lobby = require "web.lobby"
local play = require "web.play"
local review_of = require "web.review"
local tokens = require "web.tokens"

local MAX_NAME_CHARACTERS = 16
local MAX_CONNECTIONS_A_TABLE = 20
local BAD_NAME = ("name must be text of at most %d characters, on one line"):format(MAX_NAME_CHARACTERS)
local LATE = "the table has moved on since the state that this answers"

---@alias Command fun(connection: WebConnection, message: table): true?, string?, string?

---@type table<string, Command>, table<string, Command>, table<string, Command>
local for_anyone, for_visitors, for_players = {}, {}, {}

---Returns the name without the white space around it, or nil if it is no name.
local function read_name(name)
  local trimmed = type(name) == "string" and name:match "^%s*(.-)%s*$"
  local length = trimmed and utf8.len(trimmed)
  return length and length <= MAX_NAME_CHARACTERS and not trimmed:find "%c" and trimmed or nil
end

---The module would take an empty object or an empty string for a pass.
local function is_action(action)
  if type(action) == "table" then
    return getmetatable(action).__jsontype == "array"
  end
  return action == "show" or type(action) == "number" or type(action) == "boolean"
end

local function count(set)
  local size = 0
  for _ in pairs(set) do
    size = size + 1
  end
  return size
end

local function seat_with(web_table, token)
  local hash = type(token) == "string" and tokens.hash(token)
  for player, seat in ipairs(web_table.seats) do
    if seat.token_hash == hash then
      return player
    end
  end
end

function for_anyone.ping(connection)
  connection:send { type = "pong" }
  return true
end

function for_anyone.open(connection, message)
  local name = read_name(message.name or "")
  if connection.table then
    return nil, "at_a_table", "leave this table first"
  elseif not (catalogue.rooms[message.room] and catalogue.skills[message.skill]) then
    return nil, "bad_message", "room and skill must be ids from the hello message"
  elseif message.ready ~= nil and type(message.ready) ~= "boolean" then
    return nil, "bad_message", "ready must be true or false"
  elseif not name then
    return nil, "bad_name", BAD_NAME
  end
  local web_table, code, reason = lobby.open(message.room, message.skill)
  if not web_table then
    return nil, code, reason
  end
  web_table.seats[1].ready = message.ready or nil
  return web_table:sit(connection, name)
end

function for_anyone.join(connection, message)
  if connection.table then
    return nil, "at_a_table", "leave this table first"
  elseif type(message.table) ~= "string" then
    return nil, "bad_message", "table must be a table's id"
  end
  local web_table, code, reason = lobby.find(message.table)
  if not web_table then
    return nil, code, reason
  end
  local player = message.token ~= nil and seat_with(web_table, message.token) or nil
  if message.token ~= nil and not player then
    return nil, "bad_token", "no seat at this table has that token"
  elseif not player and count(web_table.connections) >= MAX_CONNECTIONS_A_TABLE then
    return nil, "too_many_watchers", "this table has too many watchers"
  end
  web_table:connect(connection, player)
  web_table:broadcast()
  return true
end

function for_visitors.sit(connection, message)
  local name = read_name(message.name or "")
  if connection.player then
    return nil, "seated", "you have a seat"
  elseif not name then
    return nil, "bad_name", BAD_NAME
  elseif not connection.table:sit(connection, name) then
    return nil, "table_full", "every seat is taken"
  end
  return true
end

function for_visitors.leave(connection)
  if connection.player then
    connection.table:vacate(connection.player)
  end
  connection.table:disconnect(connection)
  connection:send { type = "left" }
  return true
end

function for_visitors.review(connection)
  if not connection.table.finished then
    return nil, "no_review", "no deal has been played to its end"
  end
  connection:send(review_of(connection.table))
  return true
end

function for_players.ready(connection, message)
  local web_table, player = connection.table, connection.player
  if math.type(message.number) ~= "integer" then
    return nil, "bad_message", "number must be that of the state that this answers"
  elseif lateness.of_ready(web_table, player, message) then
    return nil, "late", LATE
  end
  web_table.seats[player].ready = true
  web_table:commit()
  return true
end

function for_players.auto(connection, message)
  local web_table, player = connection.table, connection.player
  if type(message.on) ~= "boolean" then
    return nil, "bad_message", "on must be true or false"
  elseif not web_table.seats[player].dealt_in then
    return nil, "not_dealt_in", "you play from the next deal"
  end
  web_table.card_table:set_auto(player, message.on)
  web_table:broadcast()
  return true
end

function for_players.act(connection, message)
  local web_table, player = connection.table, connection.player
  if not web_table.seats[player].dealt_in then
    return nil, "not_dealt_in", "you play from the next deal"
  elseif math.type(message.number) ~= "integer" or math.type(message.step) ~= "integer" then
    return nil, "bad_message", "number and step must be those of the state that this answers"
  elseif not is_action(message.action) then
    return nil, "bad_message", "action must be that of one of the choices, or an array of cards"
  elseif lateness.of_action(web_table, player, message) then
    return nil, "late", LATE
  end
  return play(connection, message.action, message.declared)
end

local commands = {}

---@param connection WebConnection
---@param message table From decode.lua.
function commands.run(connection, message)
  local name = message.type
  local command = for_anyone[name] or for_visitors[name] or for_players[name]
  if not command then
    return nil, "bad_message", "a message is a JSON object with a known type"
  elseif not for_anyone[name] and not connection.table then
    return nil, "not_at_a_table", "open or join a table first"
  elseif for_players[name] and not connection.player then
    return nil, "not_seated", "watchers cannot play"
  end
  return command(connection, message)
end

return commands
