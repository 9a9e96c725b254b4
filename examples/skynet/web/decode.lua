-- Reads a client's message.
local json = require "dkjson"

-- As nil, a null would vanish: `[null]` would be a pass, and `[19, null]` a single.
local NULL = {}
-- skynet cannot send a table of any depth to another service.
local MAX_DEPTH = 8

---@param depth integer
---@return string? fault
local function fault_in(value, depth)
  if value == NULL then
    return "a message may not contain null: leave the field out"
  elseif depth > MAX_DEPTH then
    return "the message is nested too deeply"
  end
  for key, item in pairs(type(value) == "table" and value or {}) do
    local fault = fault_in(key, depth + 1) or fault_in(item, depth + 1)
    if fault then
      return fault
    end
  end
end

local function is_object(value)
  return type(value) == "table" and value ~= NULL and getmetatable(value).__jsontype == "object"
end

---Returns the message, or nil and why there is none.
---@param text string
---@return table? message
---@return string? fault
return function(text)
  local parsed, message, rest = pcall(json.decode, text, 1, NULL)
  if not parsed or not is_object(message) or text:find("%S", rest) then
    return nil, "a message is one JSON object"
  elseif is_object(message.action) then -- The module would take an empty one for a pass.
    return nil, "action may not be an object"
  end
  local fault = fault_in(message, 1)
  return not fault and message or nil, fault
end
