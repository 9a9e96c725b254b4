-- One WebSocket: its life, and the limits that keep one client from hurting the others.
local skynet = require "skynet"
local socket = require "skynet.socket"
local driver = require "skynet.socketdriver"
local sockethelper = require "http.sockethelper"
local websocket = require "http.websocket"
local encode = require "web.encode"
local frames = require "web.frames"
local hello = require "web.hello"
local route = require "web.route"
local settings = require "settings"

local EXPLANATIONS = {
  too_large = ("a message may have at most %d bytes"):format(frames.MAX_MESSAGE_BYTES),
  too_fast = ("a client may send at most %d frames a second"):format(settings.max_rate),
}
local CLOSE_CODES = {
  bad_frame = 1002,
  bad_text = 1007,
  too_fast = 1008,
  too_large = 1009,
  server_error = 1011,
  replaced = 4000,
}
local TICKS_A_SECOND = 100
local TICKS_TO_READ_CLOSE = 200
local MOST_DISCARDED_BYTES = 16 * 1024 * 1024

---@class WebConnection
---@field fd integer
---@field language Language
---@field table_service? integer The one that holds the table where it sits or watches.
---@field heard integer The tick of its last frame.
---@field allowance number How many frames it may send at once.
---@field is_closed? boolean Nothing more may be sent.
local Connection = { by_fd = {} }
Connection.__index = Connection

---A write fails only if the client has gone, which the reader finds out too.
---@param kind FrameKind
---@param payload string
function Connection:write(kind, payload)
  if not self.is_closed then
    socket.write(self.fd, frames.pack(kind, payload))
    self.is_closed = kind == "close"
  end
end

---@param text string
function Connection:send_text(text)
  self:write("text", text)
end

---@param code? string
---@param message? string
function Connection:refuse(code, message)
  self:send_text(encode.text { type = "refused", code = code, message = message })
end

---@param service? integer
function Connection:set_table_service(service)
  self.table_service = service
end

---Says why, and closes. The client has a moment to read that before it is dropped.
---@param code string
---@param message? string None for a client that does not speak WebSocket properly.
function Connection:close(code, message)
  if message then
    self:refuse(code, message)
  end
  self:write("close", string.pack(">I2", CLOSE_CODES[code]) .. code)
  skynet.timeout(TICKS_TO_READ_CLOSE, function()
    socket.shutdown(self.fd)
  end)
end

---Counts a frame.
function Connection:is_too_fast()
  local earned = (skynet.now() - self.heard) * settings.max_rate / TICKS_A_SECOND
  self.heard, self.allowance = skynet.now(), math.min(self.allowance + earned, settings.max_rate) - 1
  return self.allowance < 0
end

---Returns once a refused client has gone, or has been dropped. To close with its bytes unread would reset
---the connection, and it could miss the cause.
function Connection:discard_input()
  local discarded = 0
  while discarded < MOST_DISCARDED_BYTES do
    local bytes = socket.read(self.fd)
    if not bytes then
      return
    end
    discarded = discarded + #bytes
  end
  skynet.sleep(TICKS_TO_READ_CLOSE)
end

---Returns when either side has closed, and raises if the connection is lost.
function Connection:read_frames()
  local reader = frames.reader(sockethelper.readfunc(self.fd))
  while not self.is_closed do
    local kind, payload = reader:next()
    local fault = not kind and payload or self:is_too_fast() and "too_fast"
    if fault then
      self:close(fault, EXPLANATIONS[fault])
      self:discard_input()
    elseif kind == "close" then
      self:write("close", payload:sub(1, 2))
    elseif kind == "ping" then
      self:write("pong", payload)
    elseif (kind == "text" or kind == "binary") and not self.is_closed then
      route(self, payload)
    end
  end
end

---Never returns. A phone that loses its network closes nothing. Browsers answer pings by themselves.
function Connection.drop_silent_ones()
  local between_checks = math.max(settings.silence // 3, 1)
  while true do
    skynet.sleep(between_checks)
    local now = skynet.now()
    for fd, connection in pairs(Connection.by_fd) do
      if now - connection.heard > settings.silence then
        socket.shutdown(fd)
      elseif now - connection.heard >= between_checks then
        connection:write("ping", "")
      end
    end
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
    self:send_text(hello[language])
    self:read_frames()
    error(sockethelper.socket_error) -- Ends `accept` before it reads frames itself.
  end

  driver.nodelay(fd)
  socket.warning(fd, socket.shutdown) -- The client has left a megabyte unread.
  Connection.by_fd[fd] = self
  local served, failure = websocket.accept(fd, handlers, "ws", nil, { upgrade = request })
  Connection.by_fd[fd] = nil
  if not served then
    skynet.error(("A WebSocket failed: %s"):format(tostring(failure):match "[^\n]*"))
  end
  if self.table_service then
    skynet.send(self.table_service, "lua", "disconnect", fd)
  end
end

return Connection
