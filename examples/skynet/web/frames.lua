-- WebSocket frames, as RFC 6455 has them. skynet's own reader obeys frames that the RFC forbids, and
-- takes in 256 KB before a server can refuse any.
local crypt = require "skynet.crypt"

local FINAL, RESERVED, OPCODE, MASKED, LENGTH = 0x80, 0x70, 0x0F, 0x80, 0x7F
local LENGTH_IN_2_BYTES, LENGTH_IN_8_BYTES = 126, 127
local MASK_BYTES, MAX_CONTROL_BYTES = 4, 125
local OPCODES = { continuation = 0, text = 1, binary = 2, close = 8, ping = 9, pong = 10 }
local KINDS = {}
for kind, opcode in pairs(OPCODES) do
  KINDS[opcode] = kind
end

---@alias FrameKind "continuation"|"text"|"binary"|"close"|"ping"|"pong"
---@alias FrameFault "bad_frame"|"bad_text"|"too_large"

local frames = { MAX_MESSAGE_BYTES = 1024 }

---@param kind FrameKind
---@param payload string
---@return string
function frames.pack(kind, payload)
  local first = FINAL | OPCODES[kind]
  if #payload < LENGTH_IN_2_BYTES then
    return string.pack("Bs1", first, payload)
  elseif #payload <= 0xFFFF then
    return string.pack(">BBs2", first, LENGTH_IN_2_BYTES, payload)
  end
  return string.pack(">BBs8", first, LENGTH_IN_8_BYTES, payload)
end

---@param payload string That of a close frame: nothing, or a status code and a reason.
---@return FrameFault?
local function fault_in_close(payload)
  local code = #payload >= 2 and string.unpack(">I2", payload) or 0
  local may_be_sent = code >= 1000 and code <= 1003 or code >= 1007 and code <= 1014
  if payload ~= "" and not (may_be_sent or code >= 3000 and code <= 4999) then
    return "bad_frame"
  end
  return not utf8.len(payload:sub(3)) and "bad_text" or nil
end

---@class FrameReader
---@field read fun(bytes: integer): string It raises when the connection ends.
---@field kind? FrameKind That of a message whose last fragment has yet to come.
---@field message string Its fragments so far.
local Reader = {}
Reader.__index = Reader

---@param read fun(bytes: integer): string
---@return FrameReader
function frames.reader(read)
  return setmetatable({ read = read, message = "" }, Reader)
end

---@param first integer A frame's first two bytes.
---@param second integer
function Reader:is_allowed(first, second)
  local kind = KINDS[first & OPCODE]
  if not kind or first & RESERVED ~= 0 or second & MASKED == 0 then
    return false
  elseif OPCODES[kind] >= OPCODES.close then
    return first & FINAL ~= 0 and second & LENGTH <= MAX_CONTROL_BYTES
  end
  return (kind == "continuation") == (self.kind ~= nil)
end

---Reads one frame. It returns a control frame or a whole message; "continuation" if the message goes
---on; or nil and a fault, as soon as the header shows one.
---@return FrameKind? kind
---@return string|FrameFault payload
function Reader:next()
  local first, second = self.read(2):byte(1, 2)
  if not self:is_allowed(first, second) then
    return nil, "bad_frame"
  end
  local kind, length = KINDS[first & OPCODE], second & LENGTH
  local is_control = OPCODES[kind] >= OPCODES.close
  if length == LENGTH_IN_2_BYTES then
    length = string.unpack(">I2", self.read(2))
  elseif length == LENGTH_IN_8_BYTES then
    return nil, "too_large"
  end
  if not is_control and #self.message + length > frames.MAX_MESSAGE_BYTES then
    return nil, "too_large"
  end
  local masked = self.read(MASK_BYTES + length)
  local payload = crypt.xor_str(masked:sub(MASK_BYTES + 1), masked:sub(1, MASK_BYTES))
  if not is_control then
    return self:add_fragment(kind, payload, first & FINAL ~= 0)
  end
  local fault = kind == "close" and fault_in_close(payload)
  return not fault and kind or nil, fault or payload
end

---@param kind FrameKind
---@param payload string
---@param is_final boolean
function Reader:add_fragment(kind, payload, is_final)
  local whole_kind, message = self.kind or kind, self.message .. payload
  if not is_final then
    self.kind, self.message = whole_kind, message
    return "continuation", ""
  end
  self.kind, self.message = nil, ""
  if whole_kind == "text" and not utf8.len(message) then
    return nil, "bad_text"
  end
  return whole_kind, message
end

return frames
