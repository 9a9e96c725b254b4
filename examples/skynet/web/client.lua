-- A connection, as a table sees it from another service. Sending does not yield, so no table changes
-- under the sender.
local skynet = require "skynet"
local encode = require "web.encode"

---@class Client
---@field service integer The one that holds the connection.
---@field fd integer
---@field language Language
---@field table? WebTable Where it sits or watches.
---@field player? integer Its seat there.
---@field token_hash? string That of the token with which it joined.
local Client = { by_fd = {} }
Client.__index = Client

---@class Visitor: Client One that is at a table.
---@field table WebTable

---@class SeatedClient: Visitor
---@field player integer

---@param sender { service: integer, fd: integer, language: Language }
---@return Client
function Client.new(sender)
  return setmetatable(sender, Client)
end

---@param message table
function Client:send(message)
  skynet.send(self.service, "lua", "send_text", self.fd, encode.text(message))
end

---@param code? string
---@param message? string
function Client:refuse(code, message)
  self:send { type = "refused", code = code, message = message }
end

---@param code string
---@param message string
function Client:close(code, message)
  skynet.send(self.service, "lua", "close", self.fd, code, message)
end

---Sends the command's refusal, if there is one. It yields if the command does.
---@param command Command
---@param message table
function Client:run(command, message)
  local handled, accepted, code, reason = xpcall(command, debug.traceback, self, message)
  if not handled then
    skynet.error(accepted)
    self:close("server_error", "the connection was closed")
  elseif not accepted then
    self:refuse(code, reason)
  end
end

---@param web_table? WebTable Nil when it leaves.
---@param player? integer
function Client:set_table(web_table, player)
  self.table, self.player = web_table, player
  Client.by_fd[self.fd] = web_table and self
  skynet.send(self.service, "lua", "set_table_service", self.fd, web_table and skynet.self())
end

return Client
