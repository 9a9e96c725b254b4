-- Robots in each variant, asked through the referee's views and through a server's own.
local ddz = require "qipai.doudizhu"
local rooms = require "variant_rooms"
local support = require "support"

local raises = support.raises
local has_cjson, cjson = pcall(require, "cjson")

local wild = ddz.with { variant = "wild" }
local sevens = wild.with { wild = "7" }
local both = ddz.with { variant = "double_wild" }
local two = ddz.with { variant = "two_players" }
local four = ddz.with { variant = "four_players" }

local function pack(...)
  return { n = select("#", ...), ... }
end

local function through_json(data)
  return has_cjson and cjson.decode(cjson.encode(data)) or support.copy(data)
end

--- Has robots play each room, and calls `check(game, view, api)` before each action.
local function before_each_action(first_seed, check)
  for at, room in ipairs(rooms) do
    local api, options = ddz.with(room.with), support.copy(room.game)
    options.seed = first_seed + at
    local game = api.game(options)
    while game:turn() do
      check(game, game:view(game:turn()), api)
      assert(game:act(game:turn(), game:robot(game:turn(), { level = "normal", seed = at })))
    end
    assert.is_false(game:result().redeal)
  end
end

local function is_among(plays, wanted)
  for _, play in ipairs(plays) do
    if table.concat(type(play) == "table" and play or { play }, " ") == wanted then
      return true
    end
  end
  return false
end

describe("a robot given the referee's view", function()
  it("answers as the game's robot does, after JSON and through an API of another variant", function()
    before_each_action(0, function(game, view, api)
      local expected = pack(game:robot(view.player))
      assert.same(expected, pack(api.act(view)))
      assert.same(expected, pack(api.with({ variant = "standard" }).act(through_json(view))))
      assert.same(expected, pack(api.with({ variant = "wild", wild = "Q" }).act(support.proxy(view))))
      local is_play = view.phase == "playing" and expected[1] ~= "show" and #expected[1] > 0
      assert.equal(view.wild and is_play and 2 or 1, expected.n)
    end)
  end)

  it("takes a view that names no variant for the standard game's", function()
    local game = ddz.game { seed = 2 }
    while game:turn() do
      assert.same(pack(game:robot(game:turn())), pack(sevens.act(game:view(game:turn()))))
      assert(game:act(game:turn(), game:robot(game:turn())))
    end
  end)

  it("gives hints, candidates and moves at every level that the referee accepts", function()
    local levels, turn = { "idle", "easy", "normal", "strong", "master" }, 0
    before_each_action(100, function(game, view, api)
      turn = turn + 1
      if view.phase ~= "playing" or turn % 3 > 0 then
        return
      end
      local saved = game:save()
      local function accepted(cards, reading)
        return assert(api.load(saved):play(view.player, cards, reading))
      end
      accepted(api.choose(view, { level = levels[turn % #levels + 1], budget = 2 }))
      for _, candidate in ipairs(api.analyse(view)) do
        assert.equal((candidate.group or {}).face, accepted(candidate.cards, candidate.group).face)
      end
      local listed = {}
      for at, hint in ipairs(api.hints(view)) do
        accepted(hint)
        assert.is_false(is_among(listed, type(hint) == "table" and table.concat(hint, " ") or hint))
        listed[at] = hint
      end
    end)
  end)

  it("counts the cards of every other seat", function()
    before_each_action(200, function(_, view, api)
      if view.phase ~= "playing" or #view.history % 7 > 0 then
        return
      end
      local count = api.count(view)
      for seat, left in pairs(view.left) do
        local holding, expected = count.seats[seat], 0
        assert.equal(seat == view.seat, holding == nil)
        if holding then
          for rank = 3, 17 do
            expected = expected + holding.expected[rank]
          end
          assert.near(left, expected, 0.05)
          assert.equal(view.variant == "four_players" and 8 or 4, #holding.at_least[15])
        end
      end
    end)
  end)
end)

describe("a weight file", function()
  local SMALL = "tests/data/small-v2.weights"

  it("must be of the API's variant", function()
    raises("options.weights: the file is for the variant standard, not wild", wild.with, { weights = SMALL })
    raises("is for the variant wild, not standard", ddz.with, { weights = "models/wild.weights" })
  end)

  it("serves its own variant alone", function()
    local small = ddz.with { weights = SMALL }
    local view = sevens.game({ seed = 1, bidding = "none" }):view(1)
    assert.same(wild.analyse(view), small.analyse(view))
    assert.same(wild.analyse(view), wild.with({ weights = "models/wild.weights" }).analyse(view))
    view = ddz.game({ seed = 1, bidding = "none" }):view(1)
    assert.same(small.analyse(view), small.with({ variant = "wild" }).analyse(view))
    assert.are_not.same(ddz.analyse(view), small.analyse(view))
  end)
end)

describe("a review of a variant", function()
  it("has every player, and with wild cards the readings", function()
    for _, api in ipairs { sevens, both, two, four } do
      local game = api.game { seed = 1, bidding = "none" }
      for _ = 1, 4 do
        assert(game:act(game:turn(), game:robot(game:turn(), { level = "easy" })))
      end
      local review = ddz.review(game:save(), { player = "all" })
      assert.same({ 4, #game:view(1).players }, { #review.moves, #review.players })
      local first = review.moves[1]
      assert.same(game:view(1).wild and game:events("all")[3].group, first.group)
      assert(game:at(0):play(1, first.best, first.best_group))
    end
  end)
end)

describe("a server's own view", function()
  local function snapshot(view)
    local names = "hand bottom seat last last_group last_by left played variant wild out_at bombs_left"
    local own = {}
    for name in names:gmatch "%S+" do
      own[name] = view[name]
    end
    return own
  end

  it("may be a snapshot, with or without the last cards, or a history of faces", function()
    before_each_action(300, function(game, view, api)
      if view.phase ~= "playing" or #view.history % 2 > 0 then
        return
      end
      local without_cards, with_history = snapshot(view), snapshot(view)
      without_cards.last = nil
      with_history.history, with_history.declared = view.history, {}
      for at, reading in ipairs(view.declared or {}) do
        with_history.declared[at] = { index = reading.index, face = reading.face }
      end
      for _, own in ipairs { snapshot(view), without_cards, with_history } do
        assert(api.load(game:save()):play(view.player, api.choose(own)))
      end
    end)
  end)

  it("states the variant and the wild ranks, or takes the API's", function()
    local view = { hand = "78", last = "66" }
    assert.equal("", ddz.choose(view))
    assert.same(pack("78", sevens.classify "78"), pack(sevens.choose(view)))
    view.variant, view.wild = "wild", "8"
    assert.equal("77", select(2, sevens.choose(view)).face)
    assert.equal("78", ddz.choose(view))
    raises("view.wild: the variant wild needs the deal's wild ranks", wild.choose, { hand = "78" })
    raises("the variant double_wild needs", sevens.choose, { hand = "78", variant = "double_wild" })
  end)

  it("says how the last wild cards were meant", function()
    local view = { hand = "3999", last = "7888", last_group = "7888" }
    assert.equal("3999", sevens.choose(view))
    view.last_group = "8888"
    assert.equal("", sevens.choose(view))
    view.last_group = "9999"
    raises("view.last: 7888 is no play with the face 9999", sevens.choose, view)
    -- Three of the four eights are here, so the pair on top had a wild card in it.
    assert.equal("", sevens.choose { hand = "888", last = { kind = "pair", rank = 8 } })

    local hand = "33445566999TJQKA2"
    assert.same({}, sevens.hints { hand = hand, history = { "7888" } })
    assert.is_true(#sevens.hints { hand = hand, history = { { cards = "7888", face = "7888" } } } > 0)
    assert.is_true(#sevens.hints { hand = hand, history = { "7888" }, last = sevens.readings("7888")[2] } > 0)
  end)

  it("states how many cards the peasant may keep", function()
    local view = { hand = "5566778K", seat = "down", left = { landlord = 1 }, out_at = 2 }
    assert.equal("556677", two.choose(view))
    raises("view.out_at: the peasant has won already", two.choose, { hand = "55", seat = "down", out_at = 2 })
    raises("view.out_at: expected an integer from 0 to 4", two.choose, { hand = "55", out_at = 5 })
    raises("view.out_at: is only for the variant two_players", ddz.choose, { hand = "55", out_at = 1 })
    raises('view.seat: expected one of "landlord", "down", got', two.choose, { hand = "55", seat = "up" })
    raises('view.left: unknown field "across"', ddz.choose, { hand = "55", left = { across = 1 } })
  end)

  it("states how many bombs a peasant may still play", function()
    local view = { hand = "5555", seat = "across", last = "22", bombs_left = { across = 1 } }
    raises("view.bombs_left: is only for the rule bomb_limit", four.choose, view)
    view.rules = "bomb_limit"
    assert.equal("5555", four.choose(view))
    view.bombs_left.across = 0
    assert.equal("", four.choose(view))
    assert.same({}, four.hints(view))
  end)
end)

describe("a call for bare cards", function()
  it("bids and doubles with the variant's hand", function()
    assert.equal(3, four.bid "JQQQKKKKAAAAA22222222BBRR")
    assert.equal(0, four.bid("333445566778899TTJJQQKKAA", { bids = { 0, 2, 0 } }))
    assert.is_true(two.bid "QQKKKKAAAA2222BRJ")
    assert.equal(3, wild.bid "QQKKKKAAAA2222BRJ")
    assert.equal(3, both.bid("QQKKKKAAAA2222BRJ", { wild = "Q" }))
    assert.is_true(sevens.double "7777KKKKAAAA2222BRQQ")
    raises("hand: must be 25 cards, not 17", four.bid, "QQKKKKAAAA2222BRJ")
    raises("options.wild: must name the wild rank", both.bid, "QQKKKKAAAA2222BRJ")
    raises('options.style: expected one of "rob", "call"', two.bid, "QQKKKKAAAA2222BRJ", { style = "points" })
  end)

  it("bids without the wild rank that is drawn later", function()
    for seed = 1, 30 do
      local hand = wild.game({ seed = seed }):view(1).hand
      assert.equal(wild.bid(hand), wild.with({ wild = hand:sub(9, 9) }).bid(hand))
      assert.equal(both.bid(hand, { wild = "2" }), both.with({ wild = "23" }).bid(hand))
    end
  end)

  it("gives hints that spend no needless wild card", function()
    assert.same({ "99" }, sevens.hints("3799", "88"))
    assert.same({ "79" }, sevens.hints("3479", "88"))
    assert.same({ "33333", "BBRR" }, four.hints("433333BBRR", "2222"))
  end)
end)
