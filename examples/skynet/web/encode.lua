-- Writes JSON, several times faster than dkjson does. An empty table is an array.
local json = require "dkjson"

local next, type, math_type = next, type, math.type

local MOST_TEXTS, LONGEST_TEXT = 4096, 40

---A table of what `write` gives for each key. Messages repeat their words and numbers, and making a
---string costs more than finding one.
---@param write fun(key: any): string
local function remembering(write)
  local count = 0
  return setmetatable({}, {
    __index = function(known, key)
      local text = write(key)
      if count == MOST_TEXTS then
        for old in next, known do
          known[old] = nil
        end
        count = 0
      end
      if #text <= LONGEST_TEXT then
        known[key], count = text, count + 1
      end
      return text
    end,
  })
end

local texts = remembering(function(value)
  if type(value) ~= "string" then
    return tostring(value)
  end
  return value:find '[%c"\\]' and json.quotestring(value) or '"' .. value .. '"'
end)
local prefixes = remembering(function(name)
  return json.quotestring(name) .. ":"
end)

-- Nothing here yields, so all calls share it.
local pieces = {}

---@param last integer The place of the last piece so far.
---@return integer last
local function add(value, last)
  if type(value) ~= "table" then
    pieces[last + 1] = math_type(value) == "float" and tostring(value) or texts[value]
    return last + 1
  end
  local first, is_array = last + 1, value[1] ~= nil or next(value) == nil
  if is_array then
    for at = 1, #value do
      pieces[last + 1] = ","
      last = add(value[at], last + 1)
    end
  else
    for name, item in next, value do
      pieces[last + 1], pieces[last + 2] = ",", prefixes[name]
      last = add(item, last + 2)
    end
  end
  last = math.max(last, first) + 1
  pieces[first], pieces[last] = is_array and "[" or "{", is_array and "]" or "}"
  return last
end

---@param value table
---@return string
return function(value)
  return table.concat(pieces, "", 1, add(value, 0))
end
