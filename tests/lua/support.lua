-- Helpers for the specs, which run from the project's root on every supported Lua.
local assert = require "luassert"

local support = {}

support.unpack = table.unpack or unpack

--- The parts of `text` between the separators, a pattern of one character.
function support.split(text, separator)
  local parts = {}
  for part in (text .. separator):gmatch("(.-)" .. separator) do
    parts[#parts + 1] = part
  end
  return parts
end

--- The text of a file in tests/data.
function support.read(name)
  local file = assert(io.open("tests/data/" .. name))
  local text = file:read "*a"
  file:close()
  return text
end

--- The rows of a file in tests/data, each keyed by the names in its header.
function support.rows(name)
  local rows, header = {}, nil
  for line in io.lines("tests/data/" .. name) do
    if line ~= "" and line:sub(1, 1) ~= "#" then
      local cells = support.split(line, "\t")
      if header then
        local row = {}
        for column, key in ipairs(header) do
          row[key] = cells[column]
        end
        rows[#rows + 1] = row
      end
      header = header or cells
    end
  end
  assert.is_true(#rows > 0, name .. " has no rows")
  return rows
end

--- Asserts that the call raises a short, plain string that contains `text`.
function support.raises(text, call, ...)
  local ok, message = pcall(call, ...)
  assert.is_false(ok, "no error, expected: " .. text)
  assert.is_string(message)
  assert.is_truthy(message:find(text, 1, true), message)
  assert.is_true(#message < 500 and not message:find("\n"), message)
end

--- Asserts that the remaining arguments are a refusal with `code`, and returns its message.
function support.refused(code, result, actual, message)
  assert.is_nil(result)
  assert.equal(code, actual)
  assert.is_string(message)
  return message
end

--- A read-only stand-in for `data` that keeps nothing itself, as `skynet.sharedata` gives.
function support.proxy(data)
  if type(data) ~= "table" then
    return data
  end
  return setmetatable({ __obj = true }, {
    __index = function(_, key)
      return support.proxy(data[key])
    end,
    __len = function()
      return #data
    end,
    __pairs = function()
      return function(_, previous)
        local key, value = next(data, previous)
        return key, support.proxy(value)
      end
    end,
    __newindex = function()
      error("wrote to an argument")
    end,
  })
end

--- A deep copy with each number a float, as after cjson. It fails on anything but plain data.
function support.copy(data)
  if type(data) ~= "table" then
    assert.is_truthy(({ string = 1, number = 1, boolean = 1 })[type(data)], type(data))
    return type(data) == "number" and data + 0.0 or data
  end
  assert.is_nil(getmetatable(data))
  local copy = {}
  for key, value in pairs(data) do
    copy[key] = support.copy(value)
  end
  return copy
end

--- The command that started this Lua.
function support.interpreter()
  local first = 0
  while arg[first - 1] do
    first = first - 1
  end
  return arg[first]
end

return support
