-- Runs each ```lua block of the READMEs and docs/, and checks each `expression --> values`.
local function compile(code, name, globals)
  if not setfenv then
    return load(code, "=" .. name, "t", globals)
  end
  local chunk, message = loadstring(code, "=" .. name)
  return chunk and setfenv(chunk, globals or {}), message
end

local function pack(...)
  return { n = select("#", ...), ... }
end

--- `actual`, with each fraction that rounds to the one in `shown` replaced by it.
local function rounded(actual, shown)
  if type(actual) == "table" and type(shown) == "table" then
    local copy = {}
    for key, value in pairs(actual) do
      copy[key] = rounded(value, shown[key])
    end
    return copy
  end
  local are_numbers = type(actual) == "number" and type(shown) == "number"
  local digits = are_numbers and tostring(shown):match "%.(%d*[1-9])$"
  return digits and math.abs(actual - shown) <= 0.5 * 10 ^ -#digits and shown or actual
end

--- An example may show fewer values than the call returns.
local function expect(actual, shown)
  for at = 1, math.max(shown.n, 1) do
    assert.same(shown[at], rounded(actual[at], shown[at]))
  end
end

--- Turns each arrow into a call of `expect`. Its expression may start on an earlier line.
local function with_checks(lines)
  for at, line in ipairs(lines) do
    local code, shown = line:match "^(.-)%-%->(.*)"
    if code then
      lines[at] = code
      local first = at
      local function is_whole()
        local expression = table.concat(lines, "\n", first, at)
        return expression:find "%S" and compile("return " .. expression, "expression")
      end
      while not is_whole() do
        first = first - 1
        assert(first > 0, "no expression before the arrow in: " .. line)
      end
      lines[at] = ("%s), pack(%s))"):format(code, (shown:gsub("%s%-%-%s.*", "")))
      lines[first] = "expect(pack(" .. lines[first]
    end
  end
  return table.concat(lines, "\n")
end

local function run(lines, name)
  local globals = setmetatable({ expect = expect, pack = pack, print = function() end }, { __index = _G })
  local chunk, message = compile(with_checks(lines), name, globals)
  assert(chunk, message)
  chunk()
end

describe("the example runner", function()
  it("fails on a wrong result", function()
    run({ "math.max(1,", "  2) --> 2", "1 / 3, 0 --> 0.333 -- a comment" }, "right")
    assert.is_false((pcall(run, { "1 / 3 --> 0.334" }, "wrong")))
    assert.is_false((pcall(run, { "{ 1, 2 } --> { 1 }" }, "wrong")))
  end)
end)

local listing = assert(io.popen "ls README*.md docs/*.md")
for file in listing:lines() do
  describe(file, function()
    local number, block = 0, nil
    for line in io.lines(file) do
      number = number + 1
      if not block then
        block = line:find "^%s*```lua%s*$" and {}
      elseif line:find "^%s*```" then
        local lines, name = block, ("%s, the example at line %d"):format(file, number - #block)
        it(name, function()
          run(lines, name)
        end)
        block = nil
      else
        block[#block + 1] = line
      end
    end
  end)
end
listing:close()
