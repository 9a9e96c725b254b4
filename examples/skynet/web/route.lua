-- Hands a client's message to the service that holds its table, or to that of the puzzles.
local skynet = require "skynet"
local addresses = require "web.addresses"
local decode = require "web.decode"

-- Most messages are the page's ping, which is not worth parsing.
local PING, PONG = '{"type":"ping"}', '{"type":"pong"}'
local NAMES_A_TABLE = { open = true, join = true, find = true }

---Returns the service, or nil, a code and a message.
---@param connection WebConnection
---@param message table
local function service_for(connection, message)
  if message.type == "puzzle" then
    return addresses.PUZZLES
  elseif not NAMES_A_TABLE[message.type] then
    -- Any service can refuse what comes from a client that has no table.
    return connection.table_service or addresses.table_service(1)
  elseif connection.table_service then
    return nil, "at_a_table", "leave this table first"
  elseif message.type == "open" then
    message.table = addresses.new_table_id()
  elseif type(message.table) ~= "string" then
    return nil, "bad_message", "table must be a table's id"
  end
  return addresses.holder_of(message.table), "no_table", "there is no such table"
end

---It waits for the service, so a client's messages are taken one at a time.
---@param connection WebConnection
---@param text string
return function(connection, text)
  if text == PING then
    return connection:send_text(PONG)
  end
  local message, fault = decode(text)
  if not message then
    return connection:refuse("bad_message", fault)
  elseif message.type == "ping" then
    return connection:send_text(PONG)
  end
  local service, code, reason = service_for(connection, message)
  if not service then
    return connection:refuse(code, reason)
  end
  local sender = { service = skynet.self(), fd = connection.fd, language = connection.language }
  skynet.call(service, "lua", "run", sender, message)
end
