-- Calls the pool on one node, and knows whether that node has been reached.
-- skynet's cluster waits for ever for a name that it does not know, so a call need not fail.
local skynet = require "skynet"

---@class qipai.skynet.Link
---@field send fun(...): ... Calls the pool, and raises if that fails.
---@field is_remote boolean
---@field connected boolean Whether the last call to end was answered. Always true on this node.
---@field connecting_since? integer When the unanswered test of the connection began.
local Link = { POOL_NAME = ".qipai" }
Link.__index = Link

---@class qipai.skynet.Reply
---@field reached boolean Whether the pool answered.
---@field value any Its first return value.
---@field detail any Its second.

---@param send fun(...): ...
---@param is_remote boolean
---@return qipai.skynet.Link
local function new(send, is_remote)
  return setmetatable({ send = send, is_remote = is_remote, connected = not is_remote }, Link)
end

local local_link = new(function(...)
  return skynet.call(Link.POOL_NAME, "lua", ...)
end, false)

---@type table<string, qipai.skynet.Link>
local remote_links = {}

---The link to `node`, or with nil to this node. All clients in a service share it.
---@param node? string
---@return qipai.skynet.Link
function Link.to(node)
  if not node then
    return local_link
  end
  local cluster = require "skynet.cluster"
  remote_links[node] = remote_links[node] or new(function(...)
    return cluster.call(node, Link.POOL_NAME, ...)
  end, true)
  return remote_links[node]
end

---A pool answers `stats` at once, however busy its workers are.
function Link:test_connection()
  self.connecting_since = skynet.now()
  skynet.fork(function()
    self.connected = pcall(self.send, "stats")
    self.connecting_since = nil
  end)
end

---Whether the node has left a test of the connection unanswered for `ticks`.
---@param ticks integer
---@return boolean
function Link:is_unreachable(ticks)
  return self.connecting_since ~= nil and skynet.now() >= self.connecting_since + ticks
end

---Sends the pool a command. It never raises, but it may never return.
---@param ... any
---@return qipai.skynet.Reply
function Link:call(...)
  if not self.connected and not self.connecting_since then
    self:test_connection()
  end
  local reached, value, detail = pcall(self.send, ...)
  self.connected = reached or not self.is_remote
  return { reached = reached, value = value, detail = detail }
end

return Link
