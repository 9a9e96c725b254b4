-- Turns arguments into data that `skynet.pack` sends without loss.
--
-- `skynet.pack` ignores `__index`, and what lies behind an `__index` function cannot be listed. So
-- the module is given recorders in place of the tables, and the copies get whatever it reads.
local plain = {}

-- The deepest table that the module reads is `view.history[1].cards`.
local MAX_DEPTH = 4
local SCALARS = { ["nil"] = true, boolean = true, number = true, string = true }

---Whether the module takes `value` for nil, as it does cjson's null pointer.
---@param value any
---@return boolean
function plain.is_nil(value)
  return value == nil or type(value) == "userdata" and tostring(value):find "^userdata: [^1-9a-f]+$" ~= nil
end

---@param value table
---@param name string
---@return boolean
function plain.has_metamethod(value, name)
  local metatable = debug.getmetatable(value)
  return metatable ~= nil and rawget(metatable, name) ~= nil
end

local function is_plain_table(value, depth)
  if type(value) ~= "table" or depth > MAX_DEPTH or getmetatable(value) ~= nil then
    return false
  end
  for key, item in next, value do
    local is_plain_item = SCALARS[type(item)] or plain.is_nil(item) or is_plain_table(item, depth + 1)
    if not (is_plain_item and SCALARS[type(key)]) then
      return false
    end
  end
  return true
end

---Whether `value` can be sent as it is.
---@param value any
---@return boolean
function plain.is_plain(value)
  return SCALARS[type(value)] or plain.is_nil(value) or is_plain_table(value, 1)
end

---Returns a value that reads like `original`, and a copy that gains each item as it is read.
---@param original any
---@return any recorder
---@return any copy
local function record(original)
  if type(original) ~= "table" then
    return original, original
  end
  local recorder, metatable, copy = {}, {}, {}
  local items, indexed = {}, false

  function metatable.__index(_, key)
    indexed = true
    if items[key] == nil then
      items[key], copy[key] = record(original[key])
    end
    return items[key]
  end

  -- A table that the module has indexed is listed only to find unknown keys, and it has none.
  function metatable.__pairs()
    if indexed then
      return next, {}
    end
    for key, item in pairs(original) do
      items[key], copy[key] = record(item)
    end
    return next, items
  end

  if plain.has_metamethod(original, "__index") and plain.has_metamethod(original, "__len") then
    function metatable.__len()
      return #original
    end
  end

  -- The module tells an array of ids from a group by its raw length.
  local first = rawget(original, 1)
  if type(first) == "number" and #original > 0 then
    recorder[1], copy[1] = first, first
  end
  return setmetatable(recorder, metatable), copy
end

---Copies what `read` reads of two arguments, which it must already have accepted.
---@param read fun(first: any, second: any): any
---@param first any
---@param second any
---@return any first
---@return any second
function plain.copy_as_read(read, first, second)
  local first_recorder, first_copy = record(first)
  local second_recorder, second_copy = record(second)
  read(first_recorder, second_recorder)
  return first_copy, second_copy
end

return plain
