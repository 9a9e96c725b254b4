-- At every headroom under skynet.memlimit, a method makes its change and returns, or raises a string
-- and changes nothing.
local skynet = require "skynet"
local scenario = require "scenario"

skynet.memlimit(1024 * 1024)

local ddz = require "qipai.doudizhu"
local hex = ddz.with { ids = "hex" }
local wild = ddz.with { variant = "wild", wild = "7" }

-- In empty tables, of 56 bytes each.
local MOST_HEADROOM, ROOM_FOR_CHECKS = 100, 2000
local ballast, filled = {}, 0
for at = 1, 16384 do
  ballast[at] = false
end

local function fill()
  while filled < #ballast do
    ballast[filled + 1] = {}
    filled = filled + 1
  end
end

local function release(count)
  for _ = 1, count do
    ballast[filled], filled = false, filled - 1
  end
  collectgarbage()
end

local function squeezed(headroom, ...)
  assert(not pcall(fill), "the limit is not in force")
  release(headroom)
  local returned, result = pcall(...)
  release(ROOM_FOR_CHECKS)
  return returned, result
end

local function game_of(api, options)
  options.deal = { "33344455566678999", "3456777888TTTTJJJ", "9JQQQQKKKKAAAA222" }
  return api.game(options)
end

local function bidding() return game_of(ddz, {}) end
local function doubling() return game_of(ddz, { bidding = "none", doubling = true, showing = true }) end
local function leading() return game_of(wild, { bidding = "none" }) end
local function with_ids() return hex.game { seed = 1, bidding = "none" } end
local function following()
  local game = leading()
  assert(game:play(1, "3"))
  return game
end
local function hand() return hex.hand { 0x03, 0x13, 0x04 } end

--- What is changed, by which methods, and with what arguments.
local CHANGES = {
  { bidding, { "bid", "act", "auto" }, 1, 3 },
  { doubling, { "double", "act", "auto" }, 2, true },
  { doubling, { "show" }, 1 },
  { doubling, { "act", "auto" }, 1, "show" },
  { leading, { "play", "act", "auto" }, 1, "3337", { kind = "trio_single", rank = 3 } },
  { with_ids, { "play", "act", "auto" }, 1, (with_ids():robot(1, { level = "idle" })) },
  { following, { "play", "act", "auto" }, 2, "pass" },
  { hand, { "add" }, { 0x23, 0x05 } },
  { hand, { "remove" }, "33" },
}

local function state(object)
  return object.save and object:save() or scenario.show(object:cards())
end

--- How many of the calls raised.
local function try_each_headroom(make, method, ...)
  local expected, raised = make(), 0
  local before = state(expected)
  assert(expected[method](expected, ...))
  for headroom = 0, MOST_HEADROOM do
    local object = make()
    local returned, result = squeezed(headroom, object[method], object, ...)
    if returned then
      assert(result, method)
      scenario.equal(state(object), state(expected))
    else
      assert(type(result) == "string" and result:find "not enough memory", result)
      scenario.equal(state(object), before)
      raised = raised + 1
    end
  end
  assert(raised <= MOST_HEADROOM, method .. " never succeeded")
  return raised
end

scenario.run(function()
  local raised = 0
  for _, change in ipairs(CHANGES) do
    for _, method in ipairs(change[2]) do
      raised = raised + try_each_headroom(change[1], method, table.unpack(change, 3))
    end
  end
  assert(raised > 0, "no call ran out of memory")

  local game = leading()
  for headroom = 0, MOST_HEADROOM do
    local returned, message = squeezed(headroom, game.play, game, "nobody", "3")
    assert(not returned and type(message) == "string", message)
  end
end)
