-- Writes JSON, several times faster than dkjson does. An empty table is an array.
local json = require "dkjson"

local next, type, find = next, type, string.find

local MOST_NAMES = 1024
local NEEDS_NO_ESCAPES = '^[^\0-\31"\\\127]*$'
-- The key of a value that is JSON already. No object from a client can have it.
local WRITTEN = {}

local encode = {}

---@type table<boolean|integer, string> Most values are cards and counts, and formatting one is slow.
local COMMON = { [true] = "true", [false] = "false" }
for number = 0, 255 do
  COMMON[number] = tostring(number)
end

---@type table<string, string> Each field's name, as it stands before its value.
local prefixes, names_known = {}, 0

---@param name string
local function new_prefix(name)
  local prefix = json.quotestring(name) .. ":"
  if names_known < MOST_NAMES then
    prefixes[name], names_known = prefix, names_known + 1
  end
  return prefix
end

-- Nothing here yields, so all calls share it.
local pieces = {}

---Common items are added in place, since a call would cost more than they do.
---@param last integer The place of the last piece so far.
---@return integer last
local function add(value, last)
  local kind = type(value)
  if kind == "string" and find(value, NEEDS_NO_ESCAPES) then
    pieces[last + 1], pieces[last + 2], pieces[last + 3] = '"', value, '"'
    return last + 3
  elseif kind ~= "table" then
    pieces[last + 1] = kind == "string" and json.quotestring(value) or tostring(value)
    return last + 1
  elseif value[WRITTEN] then
    pieces[last + 1] = value[WRITTEN]
    return last + 1
  end
  local first = last + 1
  if value[1] ~= nil then
    for at = 1, #value do
      local text = COMMON[value[at]]
      pieces[last + 1], pieces[last + 2] = ",", text or ""
      last = text and last + 2 or add(value[at], last + 1)
    end
    pieces[first], pieces[last + 1] = "[", "]"
    return last + 1
  end
  for name, item in next, value do
    local text = COMMON[item]
    pieces[last + 1], pieces[last + 2], pieces[last + 3] = ",", prefixes[name] or new_prefix(name), text or ""
    last = text and last + 3 or add(item, last + 2)
  end
  if last < first then
    pieces[first] = "[]"
    return first
  end
  pieces[first], pieces[last + 1] = "{", "}"
  return last + 1
end

---@param value table
---@return string
function encode.text(value)
  return table.concat(pieces, "", 1, add(value, 0))
end

---Returns what stands for `value` in later messages, which then need not write it again.
---@param value table
---@return table
function encode.ahead(value)
  return { [WRITTEN] = encode.text(value) }
end

return encode
