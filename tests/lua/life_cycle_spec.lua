-- How states, coroutines and objects begin and end. Each case needs a Lua state of its own.
local support = require "support"

--- Asserts that a script of life_cycle/ exits cleanly, having printed `expected`.
local function prints(script, expected)
  local command = ("%s tests/lua/life_cycle/%s.lua 2>&1; echo exit $?"):format(support.interpreter(), script)
  local process = assert(io.popen(command))
  local output = process:read "*a"
  process:close()
  assert.equal(expected .. "\nexit 0\n", output)
end

describe("a Lua state", function()
  it("may load the module in a coroutine that is then collected", function()
    prints("required_in_coroutine", "hand string\ngrand string\nplay string")
  end)

  it("may close a coroutine from an argument's metamethod, even inside another call", function()
    prints("closed_by_metamethod", "pair\t3")
  end)

  it("gets a plain error in a finalizer that outlasts the module", function()
    prints("finalizer_before_require", "7 calls: the Lua state is closing")
  end)

  it("may use games and hands in a finalizer that was set after require", function()
    prints("finalizer_after_require", "bidding\t345\tpair")
  end)

  it("may use what a finalizer has brought back, or gets a plain error", function()
    prints("objects_resurrected",
      "bidding\t345\nview: its API has been garbage-collected\nhand: its API has been garbage-collected")
  end)

  it("may load the module again, and keep its objects", function()
    prints("required_again", "true\ttrue")
  end)

  it("may collect an API with weights of its own, and end after robots have played", function()
    prints("weights_collected", "3 games")
  end)
end)
