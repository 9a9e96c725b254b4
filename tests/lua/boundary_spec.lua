local ddz = require "qipai.doudizhu"
local support = require "support"
local raises, refused, proxy = support.raises, support.refused, support.proxy

local HAND = "3455667889TJQKKA2"

local function endless(item, length)
  return setmetatable({}, {
    __index = function()
      return item
    end,
    __len = length and function()
      return length
    end,
  })
end

local function cycle()
  local cards = {}
  cards[1] = cards
  return cards
end

--- Text and tables that are not cards, by what the message says.
local function bad_cards()
  return {
    { "has a hole", { 3, nil, 5 } },
    { "has a hole", { [2] = 3 } },
    { 'a table with the key "a"', { a = 1 } },
    { 'a table with the key "a"', proxy { a = 1 } },
    { "a table with the key 0", { [0] = 3 } },
    { "[1]: expected a card id, got a table", cycle() },
    { "[1]: expected a card id, got NaN", { 0 / 0 } },
    { "[1]: expected a card id, got inf", { math.huge } },
    { "[1]: expected a card id, got 3.5", { 3.5 } },
    { '[1]: expected a card id, got "3"', { "3" } },
    { "[1]: 300 is not a card id", { 300 } },
    { "not valid UTF-8", "3\229\176" },
    { "is not a card", "3\0" },
    { "a suit needs a rank", "♠" },
    { "too many cards of rank 3", "33333" },
    { "too many cards of rank 3", endless(3) },
    { "too many items: the limit is 54", endless(3, 2 ^ 40) },
    { "too many items: the limit is 54", { [1e9] = 3 } },
    { "the limit is 1024", ("3"):rep(10 * 1024 * 1024) },
  }
end

describe("bad input", function()
  it("from a player is a refusal that names the cause", function()
    local game = ddz.game { seed = 1, bidding = "none" }
    for _, case in ipairs(bad_cards()) do
      for _, message in ipairs {
        refused("bad_card", ddz.classify(case[2])),
        refused("bad_card", ddz.check(HAND, case[2])),
        refused("bad_card", game:play(1, case[2])),
      } do
        assert.matches(case[1], message, 1, true)
      end
    end
  end)

  it("from a programmer is a string error that names the cause", function()
    local hand = ddz.hand "4"
    for _, case in ipairs(bad_cards()) do
      local cause, cards = case[1], case[2]
      for name in ("hand readings beats check moves hints value split bid"):gmatch "%a+" do
        raises(cause, ddz[name], cards)
      end
      raises(cause, hand.add, hand, cards)
      raises(cause, ddz.moves, HAND, cards)
      raises(cause, ddz.choose, { hand = cards })
      raises(cause, ddz.count, { hand = HAND, history = { cards } })
      raises(cause, ddz.solve, { hands = { "4", cards } })
      raises(cause, ddz.game, { deal = { cards } })
    end
  end)

  it("of the wrong type is an error in every call", function()
    local needs_nothing = { with = true, game = true, puzzle = true, deal = true, key = true, audit = true }
    for name, call in pairs(ddz) do
      for _, wrong in ipairs { 7, true, print, coroutine.create(function() end), io.stdout } do
        raises(name .. ": ", call, wrong)
      end
      if not needs_nothing[name] then
        raises("got nil", call)
      end
    end
  end)

  it("past a limit is turned away at once", function()
    for _, name in ipairs { "hints", "value", "split" } do
      raises("at most 20 cards, not 21", ddz[name], HAND .. "34BR")
    end
    raises("history: too many items: the limit is 162", ddz.choose, { hand = HAND, history = endless "" })
    raises("saved: 10485760 bytes are too long", ddz.load, ("x"):rep(10 * 1024 * 1024))
    raises("a string of 10485760 bytes", ddz.with, { rules = ("x"):rep(10 * 1024 * 1024) })
    local function forever()
      return function()
        return 1, "3"
      end
    end
    raises("too many entries: the limit is 54", ddz.with, { ids = setmetatable({}, { __pairs = forever }) })
  end)

  it("that raises, or calls back without end, gives a string error", function()
    local function trap(index)
      return setmetatable({}, { __index = index })
    end
    raises("classify: ", ddz.classify, trap(function()
      error {}
    end))
    local ok, message = pcall(ddz.classify, trap(function(cards)
      return ddz.classify(cards)
    end))
    assert.is_false(ok)
    assert.matches("nested too deeply", message)
    assert.equal("single", ddz.classify("3").kind)
  end)

  it("that comes of a colon in place of a dot says so, in every call", function()
    for _, api in ipairs { ddz, ddz.with {}, require "qipai.tichu", (require "qipai.mahjong") } do
      for name, call in pairs(api) do
        raises(name .. ": call it with a dot, not a colon", call, api, "33")
      end
    end
  end)

  it("is blamed on the line that made the call", function()
    local hand = ddz.hand "3"
    assert.error_matches(function()
      hand:remove "4"
    end, "remove: cards: the hand does not hold those cards$")
    raises("boundary_spec.lua:", function()
      ddz.value()
    end)
  end)
end)

describe("the module", function()
  it("reads proxies as it reads tables, and writes to neither", function()
    local hand = { 3, 4, 5, 5, 6, 6, 7, 8, 8, 9, 10, 11, 12, 13, 13, 14, 15 }
    local view = { hand = hand, history = { { 4, 4 } }, left = { landlord = 18 } }
    local options = { level = "classic" }
    local before = support.copy { view, options }
    assert.same(ddz.choose(view, options), ddz.choose(proxy(view), proxy(options)))
    assert.same(before, { view, options })
    assert.is_true(ddz.beats(proxy { 5, 5 }, proxy(ddz.classify "44")))
    local habits = { ids = { "7", "X", "R" }, letters = { X = "B" }, rules = { rocket_kickers = true } }
    local api = ddz.with(proxy(habits))
    assert.equal("four_singles", api.classify({ 1, 1, 1, 1, 2, 3 }).kind)
    raises('unknown field "levle"', ddz.choose, view, proxy { levle = "easy" })
  end)

  it("reads arrays that have methods, and cjson's floats and nulls", function()
    assert.equal("pair", ddz.classify(setmetatable({ 3.0, 3.0 }, { __index = table })).kind)
    local has_cjson, cjson = pcall(require, "cjson")
    if has_cjson then
      assert.same({ 5 }, ddz.choose(cjson.decode '{"hand":[5],"last":null,"left":{"up":2,"down":null}}'))
    end
  end)

  it("returns tables that take a metatable, and works in coroutines", function()
    local moves = coroutine.wrap(function()
      raises("hand: expected cards", ddz.moves)
      coroutine.yield(ddz.moves "3")
    end)()
    assert.same({ "3" }, setmetatable(moves, {}))
  end)

  it("keeps games and hands where the collector sees them, with nothing to finalize", function()
    collectgarbage()
    local before, games = collectgarbage "count", {}
    for seed = 1, 1000 do
      games[seed] = ddz.game { seed = seed }
    end
    assert.is_true(collectgarbage "count" - before > 400)
    assert.is_nil(debug.getmetatable(games[1]).__gc)
    assert.is_nil(debug.getmetatable(ddz.hand "3").__gc)
  end)

  it("refuses any other value as the self of every method", function()
    local game, hand = ddz.game { seed = 1 }, ddz.hand "3"
    -- A light userdata: Lua 5.5 has no cjson here, and 5.1 no `upvalueid`.
    local has_cjson, cjson = pcall(require, "cjson")
    local light = has_cjson and cjson.null or debug.upvalueid(raises, 1)
    assert.equal("userdata", type(light))
    for object, other in pairs { [game] = hand, [hand] = game } do
      local metatable = debug.getmetatable(object)
      local lookalike = setmetatable({}, metatable)
      for _, method in pairs(metatable.__index) do
        raises("self: expected a", method)
        for _, value in ipairs { other, lookalike, { {} }, io.stdout, light, "3", 1 } do
          raises("self: expected a", method, value)
        end
      end
    end
    raises("self: expected a game", game.phase, {}, game)
  end)

  it("has a version and three games, and sets no global", function()
    local globals = {}
    for name in pairs(_G) do
      globals[name] = true
    end
    require("qipai.core").doudizhu().game():view(1)
    local qipai = require "qipai"
    assert.matches("^%d+%.%d+%.%d+$", qipai.version)
    for _, game in ipairs { "doudizhu", "tichu", "mahjong" } do
      assert.equal(require("qipai." .. game), qipai[game])
    end
    for name in pairs(_G) do
      assert.is_true(globals[name], name)
    end
  end)
end)
