-- The referee in each variant.
local ddz = require "qipai.doudizhu"
local rooms = require "variant_rooms"
local support = require "support"

local raises, refused = support.raises, support.refused

local wild = ddz.with { variant = "wild" }
local both = ddz.with { variant = "double_wild" }
local two = ddz.with { variant = "two_players" }
local four = ddz.with { variant = "four_players" }

local THREE_HANDS = { "33344455566678999", "3456777888TTTTJJJ", "9JQQQQKKKKAAAA222" }
local TWO_HANDS = { "55566677788899TJQ", "56789TTJJQQKKAA22", bottom = "2BR" }
local FOUR_HANDS = {
  "333333334444444455555555B",
  "666666667777777788888888B",
  "99999999TTTTTTTTJJJJJJJJR",
  "QQQQQQQQKKKKKKKKAAAAAAAAR",
}

local function pass_round(game, leader)
  while game:turn() ~= leader do
    assert(game:play(game:turn(), ""))
  end
end

describe("the wild ranks of a game", function()
  it("are hidden until they are drawn", function()
    for _, case in ipairs { { wild, "7" }, { both, "97", "9" } } do
      local api, ranks, early = case[1], case[2], case[3]
      local game = api.game { seed = 1, wild = ranks }
      for _, viewer in ipairs { 1, 2, "spectator" } do
        assert.equal(early, game:view(viewer).wild)
        assert.equal(early, game:events(viewer)[1].wild)
      end
      assert(game:bid(1, 3))
      assert.equal(ranks, game:view("spectator").wild)
      assert.same({ early, ranks }, { game:events(2)[1].wild, game:events(2)[3].wild })
      assert.equal(ranks, ddz.load(game:save()):view(2).wild)
    end
  end)

  it("are the API's unless the game names others", function()
    local api = both.with { ids = "hex", wild = { 0x0D, 0x03 } }
    assert.equal("K3", api.game({ bidding = "none" }):view(1).wild)
    assert.equal("A2", api.game({ bidding = "none", wild = "a2" }):view(1).wild)
    raises("options.wild: the variant double_wild has two", both.game, { wild = "7" })
    raises("options.wild: the variant standard has no wild rank", ddz.game, { wild = "7" })
  end)

  it("are drawn for a given deal, by the seed if there is one", function()
    local by_chance, by_seed = {}, {}
    for seed = 1, 400 do
      by_chance[wild.game({ deal = THREE_HANDS, bidding = "none" }):view(1).wild] = true
      local rank = wild.game({ deal = THREE_HANDS, bidding = "none", seed = seed }):view(1).wild
      assert.equal(wild.game({ bidding = "none", seed = seed }):view(1).wild, rank)
      by_seed[rank] = true
    end
    assert.same(by_seed, by_chance)
    assert.is_true(by_seed["3"] and by_seed["2"])
    raises("options.seed: cannot be given together", wild.game, { deal = THREE_HANDS, wild = "7", seed = 1 })
  end)
end)

describe("a game with wild cards", function()
  local function started(scoring)
    return wild.game { deal = THREE_HANDS, wild = "7", bidding = "none", scoring = scoring }
  end

  it("binds the next player to the declared reading", function()
    for _, declared in ipairs { "3337", { kind = "trio_single", rank = 3 } } do
      local game = started()
      assert.equal("trio_single", game:auto(1, "3337", declared).kind)
      game = ddz.load(game:save())
      assert.equal("3337", game:view(2).last_group.face)
      assert.equal("3337", game:view(2).declared[1].face)
      assert.equal("trio_single", game:act(2, "8887").kind)
    end
    local game = started()
    assert.equal("soft", game:play(1, "3337").grade)
    assert.equal("soft", game:events("all")[3].group.grade)
    refused("different_shape", game:play(2, "8887", "8887"))
  end)

  it("refuses a face that does not fit, and changes nothing", function()
    local game = started()
    local saved = game:save()
    refused("not_a_group", game:play(1, "3337", "4444"))
    refused("not_held", game:play(1, "KKK7", "4444"))
    refused("bad_card", game:play(1, "3337", "333x"))
    refused("not_your_turn", game:play(2, "8887", "x"))
    assert.equal(saved, game:save())
    refused("wrong_phase", wild.game():play(1, "37", "33"))
  end)

  it("scores each kind of bomb as the room says", function()
    for factor, scoring in pairs { [2] = {}, [5] = { soft_bomb = 5 } } do
      local game = started(scoring)
      assert(game:play(1, "3337") and game:play(2, "TTTT"))
      assert.equal(4 * factor, game:view(1).multiplier)
      assert.equal(scoring.soft_bomb, (game:view(1).scoring or {}).soft_bomb)
    end
    raises("scoring.pure_bomb: cannot be set together", started, { combine = "add", pure_bomb = 4 })
  end)
end)

describe("a game of two", function()
  it("lets the peasant keep a card for each yes", function()
    local game = two.game { deal = TWO_HANDS }
    assert(game:bid(1, false) and game:bid(2, true) and game:bid(1, true) and game:bid(2, true))
    assert.is_nil(game:view(1).out_at)
    assert(game:bid(1, false))
    local view = game:view(1)
    assert.same({ "two_players", "down", 3, 5 }, { view.variant, view.seat, view.out_at, view.bid })
    assert.same({ landlord = 20, down = 17 }, view.left)
    assert.equal(3, game:events(1)[7].out_at)

    assert(game:play(2, "56789") and game:play(1, "89TJQ") and game:play(2, ""))
    assert(game:play(1, "555666777"))
    local result = game:result()
    assert.same({ 1, { 10, -10 }, "889" }, { result.out, result.scores, result.hands[1] })
  end)

  it("deals with ids that lack the threes and fours", function()
    local ids = {}
    for rank = 5, 17 do
      ids[rank] = rank
    end
    assert.equal(17, #two.with({ ids = ids }).game():view(2).hand)
  end)

  it("refuses options for other tables", function()
    for message, options in pairs {
      ["options.bidding: two players call and rob"] = { bidding = "points" },
      ["options.scoring.rob: cannot be set with two players"] = { scoring = { rob = 3 } },
      ["options.first: expected 1 or 2"] = { first = 3 },
      ["options.shown[1]: expected 1 or 2"] = { shown = { 3 } },
      ["each of the two players"] = { purses = { 1 } },
      ["the bottom must be given too"] = { deal = { TWO_HANDS[1], TWO_HANDS[2] } },
      ["a deal has only two hands"] = { deal = { TWO_HANDS[1], TWO_HANDS[2], "" } },
    } do
      raises(message, two.game, options)
    end
    local game = two.game()
    raises("player: expected 1 or 2, got 3", game.view, game, 3)
  end)
end)

describe("a game of four", function()
  it("shows the bottom to the landlord alone", function()
    local game = four.game { deal = FOUR_HANDS, bidding = "none", first = 2 }
    assert.equal("22222222", game:view(2).bottom)
    assert.equal("22222222", game:events(2)[2].bottom)
    for _, viewer in ipairs { 1, 3, 4, "spectator" } do
      local events = game:events(viewer)
      assert.is_nil(game:view(viewer).bottom or events[1].bottom or events[2].bottom)
    end
    assert.same({ landlord = 33, down = 25, across = 25, up = 25 }, game:view(1).left)
    assert.equal("across", game:view(4).seat)
    raises("options.scoring.bottom: with four players", four.game, { scoring = { bottom = true } })
    raises("a deal needs four hands", four.game, { deal = THREE_HANDS })
  end)

  it("limits the bombs of peasants by their bids", function()
    local game = four.with({ rules = { bomb_limit = true } }).game { deal = FOUR_HANDS }
    assert(game:bid(1, 0) and game:bid(2, 2) and game:bid(3, 3))
    assert.same({ across = 1, up = 2 }, game:view(4).bombs_left)
    assert(game:play(3, "9") and game:play(4, "") and game:play(1, "3333"))
    pass_round(game, 1)
    refused("bomb_limit", game:play(1, "3333"))
    local players = game:view("spectator").players
    assert.same({ 0, 2 }, { players[1].bombs_left, players[2].bombs_left, players[3].bombs_left })
    assert(game:play(1, "333"))
  end)

  it("takes a given deal whose ids repeat, and tells nothing by their order", function()
    local api = four.with { ids = "hex" }
    local dealt = api.game { seed = 3 }:events("all")[1]
    local hands = {}
    for player, each in ipairs(dealt.players) do
      hands[5 - player] = each.hand
    end
    local game = api.game { deal = hands }
    for player = 1, 4 do
      assert.same(hands[player], game:view(player).hand)
    end
    assert.same(dealt.bottom, game:events("all")[1].bottom)
  end)
end)

describe("any room of any variant", function()
  local function some_action(api, view, draw)
    if view.phase == "bidding" then
      return view.bidding == "points" and #view.bids or view.bidding ~= "points" and draw(3) > 1
    elseif view.phase == "doubling" then
      return draw(2) == 1
    end
    local cards = api.with { wild = view.wild }
    local moves = cards.moves(view.hand, view.last_group)
    local play = moves[draw(#moves + (view.last and 1 or 0))]
    local readings = play and cards.readings(play)
    return play or "", play and readings[draw(#readings)].face
  end

  it("plays to the end by its own moves, through plain data and saved games", function()
    local state = 1
    local function draw(most)
      state = state * 16807 % 2147483647
      return state % most + 1
    end
    for seed, room in ipairs(rooms) do
      local api, options = ddz.with(room.with), support.copy(room.game)
      options.seed = seed
      local game = api.game(options)
      while game:turn() do
        local view = support.copy(game:view(game:turn()))
        local accepted, code = game:act(view.player, some_action(api, view, draw))
        -- The face is drawn from all the readings, and `moves` knows no limit on bombs.
        assert(accepted or code == "too_low" or code == "different_shape" or code == "bomb_limit", code)
        game = api.with({ variant = "standard" }).load(game:save())
      end
      local result, total = game:result(), 0
      for _, score in ipairs(result.scores) do
        total = total + score
      end
      assert.same({ 0, false, #game:view(1).players }, { total, result.redeal, #result.hands })
      assert.equal(room.with.variant, game:events(1)[1].variant)
    end
  end)
end)
