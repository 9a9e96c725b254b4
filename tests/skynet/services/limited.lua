-- A service that loads and calls the module with only about `headroom` KB left under its limit.
local skynet = require "skynet"

local headroom = tonumber((...))
skynet.memlimit(1024 * 1024)

local function fill(ballast)
  for at = 1, #ballast do
    ballast[at] = table.pack(table.unpack(ballast, #ballast - 59))
    ballast.filled = at
  end
end

---Returns true, or the error of `f(...)`.
local function squeezed(f, ...)
  local ballast = { filled = 0 }
  for at = 1, 2048 do
    ballast[at] = false
  end
  assert(not pcall(fill, ballast), "the limit is not in force")
  for at = ballast.filled - headroom + 1, ballast.filled do
    ballast[at] = false
  end
  collectgarbage()
  local passed, failure = pcall(f, ...)
  for at = 1, #ballast do
    ballast[at] = false
  end
  return passed or failure
end

local function work()
  local ddz = require "qipai.doudizhu"
  local game = ddz.game { seed = 1, bidding = "none" }
  ddz.act(game:view(game:turn()))
  return #ddz.moves "333444555666789TJQKA"
end

-- The limit comes into force only after this file has run.
skynet.start(function()
  skynet.dispatch("lua", function()
    local required = squeezed(require, "qipai.core")
    local moves = work()
    local called = squeezed(work)
    assert(work() == moves)
    skynet.retpack(required, called, moves)
  end)
end)
