-- What each of a client's messages does.
local dealing = require "web.dealing"
local entrance = require "web.entrance"
local lateness = require "web.lateness"
local play = require "web.play"
local review_for = require "web.review"
local seating = require "web.seating"

local LATE = "the table has moved on since the state that this answers"
local NOT_DEALT_IN = "you play from the next deal"

---@alias Command fun(client: any, message: table): true?, string?, string? Or a code and a message.

---@type table<string, Command>
local for_newcomers = { open = entrance.open, find = entrance.find, join = entrance.join }
---@type table<string, Command>, table<string, Command>
local for_visitors, for_players = { sit = entrance.sit }, {}

---The module would take an empty string for a pass.
local function is_action(action)
  return action == "show" or action ~= nil and type(action) ~= "string"
end

---@param client Visitor
function for_visitors.leave(client)
  local web_table = client.table
  if client.player then
    seating.leave(web_table.record, client.player)
    web_table:save()
  end
  web_table:disconnect(client)
  client:send { type = "left" }
  return true
end

---@param client Visitor
function for_visitors.review(client)
  local record = (client.table.paused_at or client.table).record
  if not record.finished then
    return nil, "no_review", "no deal has been played to its end"
  end
  client:send(review_for(client, record))
  return true
end

---@param client SeatedClient
---@param message table
function for_players.ready(client, message)
  local web_table, player = client.table, client.player
  if math.type(message.number) ~= "integer" then
    return nil, "bad_message", "number must be that of the state that this answers"
  elseif lateness.of_ready(web_table, player, message) then
    return nil, "late", LATE
  end
  local seat = web_table.record.seats[player]
  seat.ready, seat.auto = true, nil
  web_table:commit()
  return true
end

---@param client SeatedClient
---@param message table
function for_players.salt(client, message)
  local web_table, secret = client.table, client.table.record.secret
  if not dealing.is_salt(message.salt) then
    return nil, "bad_message", dealing.SALT_RULE
  elseif not secret or message.commitment ~= secret.commitment then
    return nil, "late", LATE
  end
  web_table.record.seats[client.player].salt = message.salt
  if not web_table:save() then -- Otherwise no state has changed.
    web_table:broadcast()
  end
  return true
end

---@param client SeatedClient
---@param message table
function for_players.auto(client, message)
  local web_table, player = client.table, client.player
  if type(message.on) ~= "boolean" then
    return nil, "bad_message", "on must be true or false"
  elseif not seating.is_dealt_in(web_table.record, player) then
    return nil, "not_dealt_in", NOT_DEALT_IN
  end
  web_table.record.seats[player].auto = message.on
  web_table:commit()
  return true
end

---@param client SeatedClient
---@param message table
function for_players.act(client, message)
  local web_table, player = client.table, client.player
  if not seating.is_dealt_in(web_table.record, player) then
    return nil, "not_dealt_in", NOT_DEALT_IN
  elseif math.type(message.number) ~= "integer" or math.type(message.step) ~= "integer" then
    return nil, "bad_message", "number and step must be those of the state that this answers"
  elseif not is_action(message.action) then
    return nil, "bad_message", "action must be that of one of the choices, or an array of cards"
  elseif lateness.of_action(web_table, player, message) then
    return nil, "late", LATE
  end
  return play(client, message.action, message.declared)
end

local commands = {}

---@type Command
function commands.run(client, message)
  local name = message.type
  local command = for_newcomers[name] or for_visitors[name] or for_players[name]
  if not command then
    return nil, "bad_message", "a message is a JSON object with a known type"
  elseif not for_newcomers[name] and not client.table then
    return nil, "not_at_a_table", "open or join a table first"
  elseif for_players[name] and not client.player then
    return nil, "not_seated", "watchers cannot play"
  elseif for_players[name] and client.table.paused_at then
    return nil, "cannot_save", "the table is paused until it can be saved"
  end
  return command(client, message)
end

return commands
