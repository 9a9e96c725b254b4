local ddz = require "qipai.doudizhu"
local support = require "support"
local raises, refused = support.raises, support.refused

local hex = ddz.with { ids = "hex" }
local has_cjson, cjson = pcall(require, "cjson")

local DEAL = { "33344455566678999", "3456777888TTTTJJJ", "9JQQQQKKKKAAAA222", bottom = "2BR" }

--- A view as a robot in another service gets it.
local function sent(view)
  local copy = support.copy(view)
  return has_cjson and cjson.decode(cjson.encode(copy)) or copy
end

local function finish(api, game, level, each_turn)
  while game:turn() do
    local player = game:turn()
    assert(game:act(player, api.act(sent(game:view(player)), { level = level })))
    if each_turn then
      each_turn(player)
    end
  end
  return game:result()
end

describe("a game", function()
  it("is played out by robots under each encoding, bidding and rules", function()
    local loose = { body_kickers = true, bomb_kickers = true, adjacent_trio_kickers = true }
    local strict = { bare_trio_last_only = true, no_trio_pair = true, no_four_two = true }
    local levels, seed = { "classic", "easy", "normal", "strong" }, 0
    for _, options in ipairs { {}, { ids = "hex", rules = loose }, { ids = "douzero", rules = strict } } do
      local api = ddz.with(options)
      for _, bidding in ipairs { "points", "rob", "none", "none" } do
        seed = seed + 1
        local game = api.game {
          seed = seed, bidding = bidding, doubling = true, force_landlord = true, shuffle = seed % 3 > 0,
        }
        local result = finish(api, game, levels[seed % 4 + 1])
        assert.equal(0, result.scores[1] + result.scores[2] + result.scores[3])
        assert.equal(0, #result.hands[result.out])
        assert.is_true(result.won[result.out] and result.scores[result.out] > 0)
      end
    end
  end)

  it("is the same after saving and loading at any step, suits included", function()
    local game = hex.game { seed = 7, bidding = "rob", doubling = true, force_landlord = true }
    finish(hex, game, "classic", function(player)
      assert.same(game:view(player), hex.load(game:save()):view(player))
    end)
    raises("load: saved:", ddz.load, game:save():sub(1, -2))
  end)

  it("deals each of a server's ids once, and takes only the very cards held", function()
    local game = hex.game { seed = 1, bidding = "none" }
    local own, other = hex.hand(game:view(1).hand), game:view(2).hand
    assert.equal(54, #hex.hand(own):add(other):add(game:view(3).hand))
    for _, id in ipairs(other) do
      refused("not_held", game:play(1, { id }))
    end
    local id = own:cards()[2]
    assert.same({ id }, game:play(1, { id }).cards)
    assert.same({ { id } }, game:view(2).history)
  end)

  it("takes a deal in ids, and shows one without suits as text", function()
    local dealt = hex.game { seed = 2 }
    local hands = { dealt:view(1).hand, dealt:view(2).hand, dealt:view(3).hand, shuffle = true }
    assert.equal(dealt:save(), hex.game({ deal = hands }):save())
    assert.equal(DEAL[2], hex.game({ deal = DEAL }):view(2).hand)
    assert.equal(3, ddz.with({ ids = "rank" }).game({ deal = DEAL }):view(2).hand[1])
  end)

  it("shows a player no hidden card", function()
    local other = { DEAL[1], DEAL[3], "3456777888TTTTJBR" }
    assert.same(ddz.game({ deal = DEAL }):view(1), ddz.game({ deal = other }):view(1))
    assert.same({
      player = 1, phase = "bidding", turn = 1, hand = DEAL[1], bidding = "points", doubling = false,
      players = { { left = 17 }, { left = 17 }, { left = 17 } },
      bids = {}, bidders = {}, bid = 0, multiplier = 0, rules = "tournament", variant = "standard",
    }, ddz.game({ deal = DEAL }):view(1))
  end)

  it("refuses with a code and changes nothing", function()
    local game = ddz.game { deal = DEAL }
    local function stays(code, method, ...)
      local before = game:save()
      refused(code, game[method](game, ...))
      assert.equal(before, game:save())
    end
    stays("not_your_turn", "bid", 2, 1)
    stays("wrong_phase", "play", 1, "?")
    for _, bid in ipairs { 4, -1, 1.5, 0 / 0, true } do
      stays("bad_bid", "bid", 1, bid)
    end
    assert.is_true(game:bid(1, 2))
    stays("bid_too_low", "bid", 2, 2)
    assert(game:bid(2, 0) and game:bid(3, 0))
    stays("wrong_phase", "double", 1, true)
    stays("bad_card", "play", 1, "33333")
    stays("not_held", "play", 1, "A")
    stays("must_lead", "play", 1, "")
    finish(ddz, game, "classic")
    stays("game_over", "act", 1, "3")
    stays("game_over", "act", 1, 3)
  end)

  it("itemises its result", function()
    local game = ddz.game { deal = DEAL, doubling = true }
    assert(game:bid(1, 3) and game:double(2, true) and game:double(3, false) and game:double(1, false))
    for _, cards in ipairs { "BR", "333444555666", "7", "8", "999" } do
      assert.is_nil(game:result())
      assert(game:play(1, cards) and game:play(2, "") and game:play(3, {}))
    end
    local played = game:play(1, "2")
    assert.same({ kind = "single", rank = 15, length = 1, size = 1, value = 5, cards = "2" }, played)
    assert.same({
      redeal = false, landlord = 1, out = 1, won = { true, false, false }, bid = 3, robs = 0, bombs = 0,
      rocket = true, spring = true, anti_spring = false, doubled = { false, true, false }, multiplier = 12,
      doubles = { 1, 2, 1 },
      factors = {
        { name = "bid", factor = 3, label = "bid" },
        { name = "rocket", factor = 2, label = "rocket" },
        { name = "spring", factor = 2, label = "spring" },
      },
      scores = { 36, -24, -12 }, hands = { "", DEAL[2], DEAL[3] },
    }, game:result())
    assert.same({ "over", 1 }, { game:phase(), game:landlord(), game:turn() })
  end)

  it("carries a declared reading to the robots", function()
    local api = ddz.with { rules = "douzero" }
    local game = api.game { deal = DEAL, bidding = "none" }
    assert(game:play(1, "333444555666", { kind = "plane_singles", rank = 6, length = 3 }))
    assert(game:play(2, "pass"))
    local view = sent(game:view(3))
    local function can_follow()
      return api.classify(api.hints(view)[1]).kind == "plane_singles" or #api.hints(view) > 3
    end
    assert.is_true(can_follow())
    view.history = nil
    assert.is_true(can_follow())
    view.last_group = nil
    assert.is_false(can_follow())
  end)

  it("returns plays that serve as a history", function()
    local api = ddz.with { rules = "douzero" }
    local game = api.game { deal = DEAL, bidding = "none" }
    local history = {
      game:play(1, "333444555666", { kind = "plane_singles", rank = 6, length = 3 }),
      (game:play(2, "pass")),
    }
    assert.same(api.hints(game:view(3)), api.hints { hand = DEAL[3], bottom = "2BR", history = history })
    history[1].cards = nil
    raises("view.history[1].cards: expected cards", api.hints, { hand = DEAL[3], history = history })
  end)

  it("names what is wrong with its options", function()
    raises("options.seed: cannot be given together", ddz.game, { seed = 1, deal = DEAL })
    raises("options.deal: a deal needs three hands", ddz.game, { deal = { DEAL[1] } })
    raises("dealt twice", ddz.game, { deal = { DEAL[1], DEAL[1], DEAL[2] } })
    raises("options.bidding", ddz.game, { bidding = "auction" })
    raises("options.seed: expected an integer", ddz.game, { seed = 0.5 })
    local game = ddz.game()
    raises("view: player: expected 1, 2 or 3, got 4", game.view, game, 4)
    raises("self: expected a game", game.view, 1)
  end)
end)
