local ddz = require "qipai.doudizhu"
local support = require "support"
local raises, refused = support.raises, support.refused

local DEAL = { "33344455566678999", "3456777888TTTTJJJ", "9JQQQQKKKKAAAA222" }

--- A room that differs with `number` in nearly every option.
local function room(number)
  local function pick(step, ...)
    return (select(math.floor(number / step) % select("#", ...) + 1, ...))
  end
  return {
    seed = number,
    shuffle = pick(5, true, false),
    bidding = pick(1, "points", "rob", "call", "none"),
    must_bid = number % 4 ~= 3 and pick(3, true, false),
    force_landlord = true,
    showing = pick(7, true, true, false),
    shown = pick(2, {}, {}, { 2 }, { 3, 1 }, {}),
    doubling = pick(1, true, { factors = { 2, 4 }, together = true },
      { factors = { 3 }, redouble = true }, false, {
      together = true,
      redouble = true,
    }),
    scoring = pick(1, {}, { base = 10, cap = 16, bomb = 4, bottom = true },
      { combine = "add", bomb_cap = 2 }),
    purses = pick(3, nil, { 500, 80, { loss = 300, win = 100 } }),
  }
end

--- Has player 1 bid 3 and then go out with the rocket and a spring.
local function spring(api, options)
  options.deal = DEAL
  local game = api.game(options)
  assert(game:bid(1, 3))
  for _, cards in ipairs { "BR", "333444555666", "7", "8", "999" } do
    assert(game:play(1, cards) and game:play(2, "") and game:play(3, ""))
  end
  assert(game:play(1, "2"))
  return game
end

describe("a room", function()
  it("is played by game:robot as by act on a view that has been sent, and saved at every step", function()
    local apis = { ddz, ddz.with { ids = "hex", rules = "chain_bombs" }, ddz.with { ids = "douzero" } }
    local levels, seen = { "strong", "idle", "easy", "classic", "strong", "normal", "strong" }, {}
    for number = 1, 42 do
      local api, options = apis[number % 3 + 1], { level = levels[number % 7 + 1], seed = number }
      local game = api.game(room(number))
      while game:turn() do
        local waiting = game:view("spectator").waiting or { game:turn() }
        local player = waiting[#waiting]
        local action = game:robot(player, options)
        assert.same(action, api.act(support.copy(game:view(player)), options))
        assert((number % 2 == 0 and game.auto or game.act)(game, player, action))
        seen[type(action) == "table" and "ids" or action] = true
        game = api.load(game:save())
      end
      local result = game:result()
      assert.equal(0, result.scores[1] + result.scores[2] + result.scores[3])
      assert.same(game:events("all"), support.copy(game:events("all")))
    end
    assert.is_true(seen.show and seen[4] and seen.ids and seen[true] and seen[false])
  end)

  it("pays what its view shows, within its cap and purses", function()
    local game = spring(ddz, {
      scoring = { base = 10, cap = 64, rocket = 6, bottom = true }, purses = { 500, 80, {} },
    })
    local result = game:result()
    local receipt = {}
    for at, item in ipairs(result.factors) do
      receipt[at] = ("%s %d"):format(item.name, item.factor)
    end
    assert.same({ "bid 3", "bottom 4", "rocket 6", "spring 2" }, receipt)
    assert.same({ 64, 64, { 720, -80, -640 } }, { game:view(2).multiplier, result.multiplier, result.scores })
    assert.equal(9, spring(ddz, { scoring = { combine = "add" } }):result().multiplier)
  end)

  it("keeps enormous scores exact", function()
    local scores = spring(ddz, { scoring = { base = 2 ^ 52, rocket = 1e6, spring = 1e6 } }):result().scores
    assert.same({ 2 ^ 53, -2 ^ 52, -2 ^ 52 }, scores)
  end)

  it("pays for a flush only where players see suits", function()
    local hex, flushes = ddz.with { ids = "hex" }, 0
    for seed = 1, 150 do
      local options = { seed = seed, bidding = "none", scoring = { bottom = { flush = 7 } } }
      local view = hex.game(options):view(1)
      local suits = {}
      for at, id in ipairs(view.bottom) do
        suits[at] = math.floor(id / 16)
      end
      assert.equal(suits[1] == suits[2] and suits[2] == suits[3], view.multiplier == 7)
      raises("options.scoring.bottom.flush: has no effect without suits", ddz.game, options)
      options.scoring.bottom = { rocket = 1, joker = 1, trio = 1, run = 1 }
      assert.equal(1, ddz.game(options):view(1).multiplier)
      flushes = flushes + (view.multiplier == 7 and 1 or 0)
    end
    assert.is_true(flushes > 0)
  end)

  it("names an option that makes no sense", function()
    for cause, options in pairs {
      ["options.bidding: expected one of"] = { bidding = "auction" },
      ["options.must_bid: expected a boolean"] = { must_bid = 1 },
      ["options.doubling: expected a boolean or a table"] = { doubling = 4 },
      ["options.doubling.factors[2]: expected an integer from 2 to 64"] =
        { doubling = { factors = { 2, 0 } } },
      ["options.doubling.factors: needs one factor or more"] = { doubling = { factors = {} } },
      ["options.shown: player 2 is listed twice"] = { shown = { 2, 2 } },
      ["options.shown[1]: expected 1, 2 or 3"] = { shown = { 4 } },
      ["options.scoring.base: expected an integer from 1"] = { scoring = { base = 0 } },
      ["options.scoring.cap: expected an integer"] = { scoring = { cap = 0 / 0 } },
      ["options.scoring.bomb: expected an integer"] = { scoring = { bomb = 1.5 } },
      ["options.scoring.bomb: cannot be set together with combine"] =
        { scoring = { bomb = 4, combine = "add" } },
      ['options.scoring: unknown field "bombs"'] = { scoring = { bombs = 2 } },
      ["options.scoring.bottom.trio: expected"] = { scoring = { bottom = { trio = -1 } } },
      ["options.purses: needs one for each of the three players"] = { purses = { 1, 2 } },
      ["options.purses[2].win: expected an integer from 0"] = { purses = { 1, { win = -1 }, 3 } },
    } do
      raises(cause, ddz.game, options)
    end
  end)

  it("takes a number as a double only where it lists its doubling", function()
    local plain = ddz.game { bidding = "none", doubling = true }
    refused("wrong_phase", plain:act(2, 2))
    refused("bad_double", plain:double(2, 4))
    local super = ddz.game { bidding = "none", doubling = { factors = { 2, 4 } } }
    assert(super:act(2, 4) and super:act(3, true))
    assert.same({ left = 17, seat = "down", doubled = true, factor = 4 }, super:view(1).players[2])
  end)

  it("has an idle robot do the least that it may", function()
    local idle = { level = "idle" }
    local deal = { "3344556677889TJBR", "3344556677889TJQK", "99TTJJQQKKAAAA222" }
    local game = ddz.game { deal = deal, must_bid = true }
    assert.equal(1, game:robot(1, idle))
    assert(game:bid(1, 1) and game:bid(2, game:robot(2, idle)) and game:bid(3, game:robot(3, idle)))
    assert.equal("3", game:play(1, game:robot(1, idle)).cards)
    assert.equal("", game:robot(2, idle))
    raises("robot: player: it is player 2's turn", game.robot, game, 3)
  end)
end)

describe("a replay", function()
  it("tells a player and a spectator no hidden card", function()
    local game = spring(ddz, {})
    assert.same({ { hand = DEAL[1] }, { hand = DEAL[2] }, { hand = DEAL[3] } }, game:events("all")[1].players)
    local players = { {}, { hand = DEAL[2] }, {} }
    assert.same({ type = "deal", index = 0, multiplier = 0, variant = "standard", players = players },
      game:events(2)[1])
    assert.same({ {}, {}, {} }, game:events("spectator")[1].players)
    assert.is_nil(game:view("spectator").hand)
    local choices = 'player: expected a player (1, 2 or 3), "spectator", or "all" for every hand, got '
    raises(choices .. "nil", game.events, game)
    raises(choices .. "false", game.events, game, false)
    raises(choices .. "4", game.events, game, 4)
    raises(choices .. '"ALL"', game.events, game, "ALL")
    raises('view: player: expected 1, 2 or 3, or "spectator"', game.view, game, "all")
  end)

  it("steps back to a game of its own", function()
    local game = spring(ddz, {})
    local events = game:events("all")
    assert.equal(game:save(), game:at(events[#events].index):save())
    local earlier = game:at(1)
    assert(earlier:play(1, "3"))
    assert.same({ "playing", "over" }, { earlier:phase(), game:phase() })
    raises("at: n: expected an integer from 0 to 17", game.at, game, 18)
  end)

  it("keeps the mark on a move made for an absent player", function()
    local game = ddz.game { deal = DEAL }
    refused("not_your_turn", game:auto(2, 0))
    assert(game:auto(1, 0) and game:bid(2, 1))
    local events = ddz.load(game:save()):events(3)
    assert.same({ true }, { events[2].auto, events[3].auto })
  end)
end)

describe("Chinese", function()
  local zh = ddz.with { language = "zh" }

  it("names plays and factors", function()
    assert.same({ "三带一对", "飞机带翅膀", "王炸", "不出" }, {
      zh.describe "33344",
      zh.describe(ddz.classify "33344456"),
      zh.hand("BR"):describe(),
      zh.describe "",
    })
    assert.equal("trio with a pair", ddz.describe "33344")
    refused("not_a_group", zh.describe "34")
    assert.equal("春天", spring(zh, {}):result().factors[3].label)
    raises('options.language: expected one of "en", "zh"', ddz.with, { language = "cn" })
  end)

  it("words every refusal, with the same code", function()
    local function refusals(api)
      local bidding = api.game { deal = { DEAL[1], "3456777888TTTTJBR", DEAL[3] }, must_bid = true }
      local doubling = api.game { deal = DEAL, bidding = "none", doubling = true }
      assert(bidding:bid(1, 0))
      return {
        { api.check("345", "6") },
        { api.check("345", "34") },
        { api.check("3345", "33", "4") },
        { api.check("345", "3", "4") },
        { api.check({ 3, 4, 5 }, { 3 }, "4") },
        { api.check("345", "") },
        { api.classify "3?" },
        { api.classify "BJ RJ" },
        { api.classify "RR" },
        { api.classify { 99 } },
        { api.classify { [2] = 3 } },
        { api.solve({ hands = { "3455KK", "345522" } }, { budget = 1 }) },
        { bidding:bid(1, 1) },
        { bidding:bid(2, 0) },
        { bidding:bid(2, 4) },
        { bidding:play(2, "3") },
        { doubling:double(2, 4) },
        { doubling:show(1) },
        { spring(api, {}):bid(1, 1) },
      }
    end
    local english = refusals(ddz)
    for at, refusal in ipairs(refusals(zh)) do
      local message = refused(english[at][2], refusal[1], refusal[2], refusal[3])
      assert.is_truthy(message:find "[\228-\233]" and not message:find "%l%l", message)
    end
  end)
end)
