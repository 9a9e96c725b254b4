local ddz = require "qipai.doudizhu"
local support = require "support"

local hex = ddz.with { ids = "hex" }
local CLASSIC = { level = "classic" }

--- A whole game of classic robots, with player 3 absent.
local function played_out(api, seed)
  local game = api.game { seed = seed, force_landlord = true, doubling = true }
  while game:turn() do
    local player = game:turn()
    local take = player == 3 and game.auto or game.act
    assert(take(game, player, game:robot(player, CLASSIC)))
  end
  return game
end

local function plays_of(game)
  local plays = {}
  for _, event in ipairs(game:events("all")) do
    plays[#plays + 1] = event.type == "play" and event or nil
  end
  return plays
end

describe("review", function()
  it("has each play and pass as its event has it, and a legal best move", function()
    for _, api in ipairs { ddz, hex } do
      local game = played_out(api, 1)
      local moves, plays = api.review(game).moves, plays_of(game)
      assert.equal(#plays, #moves)
      for at, move in ipairs(moves) do
        for _, field in ipairs { "index", "player", "cards", "auto" } do
          assert.same(plays[at][field], move[field], field)
        end
        assert.same(move.best, assert(game:at(move.index - 1):play(move.player, move.best)).cards)
        if tostring(api.hand(move.best)) == tostring(api.hand(move.cards)) then
          assert.same({ move.cards, 0 }, { move.best, move.loss })
        end
        assert.is_true(move.win >= 0 and move.loss >= 0 and move.win + move.loss < 1 + 1e-6)
      end
    end
  end)

  it("gives the figures of `analyse`", function()
    local game = ddz.game { seed = 7, bidding = "none" }
    local candidates = ddz.analyse(game:view(1))
    local best, worst = candidates[1], candidates[#candidates]
    assert(game:play(1, worst.cards))
    local move = ddz.review(game, { player = 1 }).moves[1]
    assert.same({ best.cards, worst.win }, { move.best, move.win })
    assert.near(best.win - worst.win, move.loss, 1e-6)
    assert.is_true(move.loss > 0.03)
  end)

  it("sums each player's losses, without the moves made in their absence", function()
    local review, own, absent = ddz.review(played_out(ddz, 2)), { 0, 0, 0 }, 0
    for _, move in ipairs(review.moves) do
      if move.auto then
        absent = absent + move.loss
      else
        own[move.player] = own[move.player] + move.loss
      end
    end
    for player, loss in ipairs { own[1], own[2], 0 } do
      assert.equal(loss, review.players[player].loss)
    end
    assert.is_true(own[1] > 0 and absent > 0)
  end)

  it("says which moves were forced", function()
    local game = played_out(ddz, 1)
    for _, move in ipairs(ddz.review(game).moves) do
      local view = game:at(move.index - 1):view(move.player)
      assert.equal(#ddz.analyse(view) == 1, move.forced)
    end
  end)

  it("judges bids, doubles and showing in the room's points", function()
    local function review(base)
      local deal = { "33445566778899TJQ", "TTJJQQKKAA2222BR3", "3445566778899TJQK" }
      local game = ddz.game { deal = deal, doubling = true, showing = true, scoring = { base = base } }
      assert(game:bid(1, 3))
      while game:phase() == "doubling" do
        assert(game:double(game:turn(), game:turn() == 1))
      end
      assert(game:play(1, "3"))
      return ddz.review(game, { player = 1 })
    end
    local found, tenfold = review(1), review(10)
    local kinds, total = {}, 0
    for at, call in ipairs(found.calls) do
      kinds[at], total = { call.kind, call.made, call.player }, total + call.loss
      assert.near(10 * call.score, tenfold.calls[at].score, 0.01)
    end
    assert.same({ { "bid", 3, 1 }, { "double", 2, 1 }, { "show", false, 1 } }, kinds)
    assert.same({ 0, found.moves[1].index }, { found.calls[1].best, found.calls[3].index })
    assert.is_true(found.calls[1].loss > 1)
    assert.same({ total, {} }, { found.players[1].call_loss, found.players[2] })
  end)

  it("is the same for a game and its save, in the game's own ids, and changes nothing", function()
    local game = played_out(hex, 3)
    local saved, review = game:save(), hex.review(game)
    assert.same(review, hex.review(saved))
    assert.same(review, ddz.review(game))
    assert.same(review, support.copy(review))
    assert.is_string(ddz.review(saved).moves[1].cards)
    assert.equal(saved, game:save())
  end)

  it("is empty before the first lead", function()
    local blameless = { loss = 0, call_loss = 0 }
    local empty = { level = "strong", moves = {}, calls = {}, players = { blameless, blameless, blameless } }
    assert.same(empty, ddz.review(ddz.game(), { player = "all" }))
  end)

  it("needs a player until the game is over", function()
    local game = played_out(ddz, 1)
    local unfinished = game:at(10)
    for _, given in ipairs { unfinished, unfinished:save() } do
      local cause = "review: options.player: the game is not over"
      support.raises(cause, ddz.review, given)
      support.raises(cause, ddz.review, given, { level = "strong" })
    end
    for _, player in ipairs { 0, 4, "1", "spectator", true, false } do
      support.raises('options.player: expected 1, 2 or 3, or "all"', ddz.review, game, { player = player })
    end
    assert.same(ddz.review(game), ddz.review(game, { player = "all" }))
  end)

  it("gives one player their own part of the whole", function()
    local game = played_out(ddz, 2)
    local whole = ddz.review(game)
    local expected = { level = "strong", moves = {}, calls = {}, players = { {}, whole.players[2], {} } }
    for _, list in ipairs { "moves", "calls" } do
      for _, each in ipairs(whole[list]) do
        expected[list][#expected[list] + 1] = each.player == 2 and each or nil
      end
    end
    assert.same(expected, ddz.review(game, { player = 2 }))
  end)

  it("tells one player the same, whatever the others hold", function()
    local reviews = {}
    for at, others in ipairs {
      { "344455566677TJQA2", "788899TTJJQKKAA22" },
      { "4445556667788899A", "37TTTJJJQQKKAA222" },
    } do
      local game = ddz.game { bidding = "none", deal = { "333456789TJQKKA2R", others[1], others[2] } }
      assert(game:play(1, "3") and game:play(2, "4") and game:play(3, "A") and game:play(1, "R"))
      reviews[at] = ddz.review(game, { player = 1, level = "master", budget = 16 })
    end
    assert.same(reviews[1], reviews[2])
  end)

  it("names the level that judged it", function()
    local game = played_out(ddz, 1):at(9)
    local function level(options)
      options.player, options.budget = 1, 1
      return ddz.review(game, options).level
    end
    assert.same({ "strong", "strong", "master", "strong" }, {
      level {}, level { level = "easy" }, level { level = "master" }, level { level = "master", skill = 1 },
    })
  end)

  it("judges with the options and the weights that it is given", function()
    local game = played_out(ddz, 4)
    local usual = ddz.review(game)
    assert.same(usual, ddz.review(game, CLASSIC))
    assert.are_not.same(usual, ddz.review(game, { seed = 1 }))
    assert.are_not.same(usual, ddz.review(game, { level = "master", budget = 16 }))
    assert.are_not.same(usual, ddz.with({ weights = "tests/data/small-v1.weights" }).review(game))
  end)

  it("names a wrong argument", function()
    local game = ddz.game { seed = 1 }
    support.raises("review: game: expected a game or a saved game", ddz.review)
    support.raises("review: game: expected a game or a saved game", ddz.review, game:view(1))
    support.raises("review: game: expected a game or a saved game", ddz.review, ddz.hand "3")
    support.raises("review: saved: this is not a saved game", ddz.review, "3")
    support.raises("the limit is 4096", ddz.review, ("3"):rep(1e6))
    support.raises("review: saved: the saved game was cut short", ddz.review, game:save():sub(1, -2))
    support.raises("review: options.level", ddz.review, game, { level = "grand" })
    support.raises("review: options.budget", ddz.review, game, { budget = 1e9 })
    support.raises("sede", ddz.review, game, { sede = 1 })
  end)
end)
