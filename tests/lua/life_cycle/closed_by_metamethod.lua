-- Only on Lua 5.5 can a coroutine close itself, which jumps over every protected call in it.
local ddz = require "qipai.doudizhu"

local function view_that(reads)
  return setmetatable({}, { __index = function(_, key)
    reads()
    return key == "hand" and "3" or nil
  end })
end

local function close_within_a_call()
  local closing = coroutine.create(function()
    ddz.choose(view_that(function()
      coroutine.close() -- luacheck: ignore
    end))
    error "the call went on"
  end)
  local ended, message = coroutine.resume(closing)
  assert(coroutine.status(closing) == "dead" and ended == (_VERSION == "Lua 5.5"), message)
  collectgarbage()
end

for _ = 1, 40 do
  close_within_a_call()
end
print(ddz.classify("33").kind, coroutine.wrap(function()
  return ddz.choose(view_that(close_within_a_call))
end)())
