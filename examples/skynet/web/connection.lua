-- One WebSocket: JSON in and out, and the limits that keep one client from hurting the others.
local skynet = require "skynet"
local socket = require "skynet.socket"
local driver = require "skynet.socketdriver"
local websocket = require "http.websocket"
local json = require "dkjson"
local catalogue = require "web.catalogue"
local commands = require "web.commands"
local decode = require "web.decode"
local frames = require "web.frames"
local settings = require "settings"

local MAX_MESSAGE_BYTES = 1024
local TOO_LARGE = ("a message may have at most %d bytes"):format(MAX_MESSAGE_BYTES)
local TOO_FAST = ("a client may send at most %d frames a second"):format(settings.max_rate)
local CLOSE_CODES = { too_fast = 1008, too_large = 1009, server_error = 1011, replaced = 4000 }
local TICKS_A_SECOND = 100
local TICKS_TO_READ_REFUSAL = 50

---@class WebConnection
---@field fd integer
---@field language Language
---@field table? WebTable Where it sits or watches.
---@field player? integer Its seat there.
---@field heard integer The tick of its last frame.
---@field allowance number How many frames it may send at once.
---@field closed? string Why.
local Connection = {}
Connection.__index = Connection

---A write fails only if the client has gone, which the reader finds out too.
---@param message table
function Connection:send(message)
  if not self.closed then
    pcall(websocket.write, self.fd, json.encode(message))
  end
end

function Connection:refuse(code, message)
  self:send { type = "refused", code = code, message = message }
end

---Closing on a client that is still sending resets the connection, and it could then miss the refusal.
function Connection:close_after_pause()
  skynet.sleep(TICKS_TO_READ_REFUSAL)
  websocket.close(self.fd, CLOSE_CODES[self.closed], self.closed)
end

---Says why, and closes. Like `send`, it does not yield, so no table changes under its caller.
function Connection:close(code, message)
  if not self.closed then
    self:refuse(code, message)
    self.closed = code
    skynet.fork(self.close_after_pause, self)
  end
end

---Whether to read a frame of this length.
function Connection:admit(length)
  local earned = (skynet.now() - self.heard) * settings.max_rate / TICKS_A_SECOND
  self.heard, self.allowance = skynet.now(), math.min(self.allowance + earned, settings.max_rate) - 1
  if length > MAX_MESSAGE_BYTES then
    self:close("too_large", TOO_LARGE)
  elseif self.allowance < 0 then
    self:close("too_fast", TOO_FAST)
  end
  if self.closed then
    self:close_after_pause()
  end
  return not self.closed
end

function Connection:receive(text)
  if #text > MAX_MESSAGE_BYTES then -- It came in several frames.
    return self:close("too_large", TOO_LARGE)
  end
  local message, fault = decode(text)
  if not message then
    return self:refuse("bad_message", fault)
  end
  local handled, accepted, code, reason = xpcall(commands.run, debug.traceback, self, message)
  if not handled then
    skynet.error(accepted)
    self:close("server_error", "the connection was closed")
  elseif not accepted then
    self:refuse(code, reason)
  end
end

---A phone that loses its network closes nothing. Browsers answer pings by themselves.
function Connection:drop_when_silent()
  while not self.closed do
    skynet.sleep(math.max(settings.silence // 3, 1), self)
    if skynet.now() - self.heard > settings.silence then
      return socket.shutdown(self.fd)
    end
    pcall(websocket.ping, self.fd)
  end
end

---Returns when the connection has ended.
---@param fd integer
---@param request { method: string, url: string, header: table } The HTTP request that asks for it.
---@param language Language
function Connection.serve(fd, request, language)
  local fields = { fd = fd, language = language, heard = skynet.now(), allowance = settings.max_rate }
  local self, handlers = setmetatable(fields, Connection), {}
  function handlers.handshake()
    skynet.fork(self.drop_when_silent, self)
    self:send(catalogue.hello(language))
  end
  function handlers.message(_, text)
    self:receive(text)
  end

  driver.nodelay(fd) -- The library writes a frame in two parts, and the second would wait 40 ms.
  socket.warning(fd, socket.shutdown) -- The client has left a megabyte unread.
  frames.check(fd, function(length)
    return self:admit(length)
  end)
  websocket.accept(fd, handlers, "ws", nil, { upgrade = request })

  self.closed = self.closed or "gone"
  skynet.wakeup(self)
  if self.table then
    self.table:disconnect(self)
  end
end

return Connection
