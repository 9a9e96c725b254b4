-- Errors must cross the library's frames in both directions. LuaJIT raises through the system's
-- unwinder, which is where a library linked by another toolchain can disagree with its host.
local ddz = require "qipai.doudizhu"

local ok, message = pcall(ddz.hand, "33333")
assert(not ok and message:find "hand: ", message)

local request = setmetatable({}, {
  __index = function()
    error "raised by the caller"
  end,
})
ok, message = pcall(ddz.choose, request)
assert(not ok and message:find "raised by the caller", message)

print "errors were caught"
