-- A connection, as a table sees it from another service. Nothing here yields, so no table changes
-- under its caller.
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
  skynet.send(self.service, "lua", "send_text", self.fd, encode(message))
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

---@param web_table? WebTable Nil when it leaves.
---@param player? integer
function Client:set_table(web_table, player)
  self.table, self.player = web_table, player
  Client.by_fd[self.fd] = web_table and self
  skynet.send(self.service, "lua", "set_table_service", self.fd, web_table and skynet.self())
end

return Client
