-- Reads a client's message.
local json = require "dkjson"

-- As nil, a null would vanish: `[null]` would be a pass, and `[19, null]` a single.
local NULL = {}

local function has_null(value)
  if type(value) == "table" then
    for key, item in pairs(value) do
      if has_null(key) or has_null(item) then
        return true
      end
    end
  end
  return value == NULL
end

---Returns the message, or nil and why there is none. dkjson marks each table in it with a `__jsontype`.
---@param text string
---@return table? message
---@return string? fault
return function(text)
  local parsed, message, rest = pcall(json.decode, text, 1, NULL)
  if not parsed or type(message) ~= "table" or text:find("%S", rest) then
    return nil, "a message is one JSON object"
  elseif has_null(message) then
    return nil, "a message may not contain null: leave the field out"
  end
  return message
end
