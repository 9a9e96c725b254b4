local ddz = require "qipai.doudizhu"
local support = require "support"
local raises, split = support.raises, support.split

local LEVELS = { "classic", "easy", "normal", "strong", "master" }
local SEATS = { L = "landlord", D = "down", U = "up" }
local HAND = "3455667889TJQKKA2"

local function opening()
  return { hand = HAND, bottom = "9QR", history = { "44" } }
end

--- The snapshot that a `choose` row of cases.tsv describes.
local function snapshot(row)
  local function field(pattern)
    return row.arguments:match(pattern)
  end
  local left = split(field "left=(%S+)", "/")
  return {
    hand = field "hand=(%w+)",
    seat = SEATS[field "me=(%u)"],
    last = field "last=(%w+)",
    last_by = SEATS[field "@(%u)"],
    left = { landlord = tonumber(left[1]), down = tonumber(left[2]), up = tonumber(left[3]) },
    played = field "seen=(%w+)",
  }
end

describe("cases.tsv", function()
  for _, row in ipairs(support.rows "cases.tsv") do
    if row.op == "choose" then
      it("choose " .. row.arguments, function()
        local api = ddz.with { rules = { rocket_kickers = row.variant == "rocket_kickers" } }
        local view = snapshot(row)
        local banned = row.expected:match "^not (.*)"
        local function check(options)
          local play = api.choose(view, options)
          assert.is_table(api.check(view.hand, play, view.last))
          local listed = false
          for _, cards in ipairs(split(banned or row.expected, " or ")) do
            listed = listed or api.hand(cards) == api.hand(play)
          end
          assert.equal(not banned, listed, options.level .. " played " .. play)
        end
        check { level = "strong" }
        for seed = 1, 3 do
          check { level = "master", seed = seed }
        end
      end)
    end
  end
end)

describe("choose", function()
  it("blocks a landlord with one card left", function()
    assert.equal("2", ddz.choose {
      hand = "3455KK2", seat = "up", last = "9", last_by = "landlord", left = { landlord = 1, down = 6 },
    })
  end)

  it("plays legally and repeatably at every level, from either form of view", function()
    for _, level in ipairs(LEVELS) do
      for _, view in ipairs { opening(), { hand = HAND, last = "44" } } do
        local options = { level = level, goal = "score", seed = -5, budget = 20 }
        local play = ddz.choose(view, options)
        assert.is_table(ddz.check(HAND, play, "44"))
        assert.equal(play, ddz.choose(view, options))
      end
    end
  end)

  it("passes on its seed, and its budget to the search", function()
    local plays, kinds = {}, 0
    for seed = 1, 200 do
      local play = ddz.choose({ hand = HAND }, { level = "easy", seed = seed })
      kinds, plays[play] = kinds + (plays[play] and 0 or 1), true
    end
    assert.is_true(kinds > 1)
    local most = 0
    for seed = 1, 5 do
      local view = ddz.game({ seed = seed, bidding = "none" }):view(1)
      most = math.max(most, ddz.analyse(view, { level = "master", budget = 7 })[1].samples)
    end
    assert.is_true(most > 0 and most <= 7)
  end)

  it("takes its options in the view too", function()
    local view = { hand = "346822", seat = "up", last = "AA", last_by = "down", left = { down = 1 } }
    view.level = "classic"
    assert.equal("22", ddz.choose(view))
    assert.equal("", ddz.choose(view, { level = "strong" }))
  end)

  it("takes a skill in place of a level, though not of one that overrides it", function()
    local view = { hand = "346822", seat = "up", last = "AA", last_by = "down", left = { down = 1 } }
    assert.equal("", ddz.choose(view, { level = "classic", skill = 0 }))
    view.skill = 0.5
    assert.equal("22", ddz.choose(view, { level = "classic" }))
  end)

  it("takes ids and text together", function()
    local hex = ddz.with { ids = "hex" }
    local view = hex.game({ seed = 3, bidding = "none" }):view(2)
    local function reply(history)
      return hex.choose { hand = view.hand, history = history }
    end
    local lead = hex.game({ seed = 3, bidding = "none" }):view(1).hand[1]
    assert.same(reply { { lead } }, reply { tostring(hex.hand { lead }) })
  end)

  it("leads when the last play is its own", function()
    assert.equal("3", ddz.choose { hand = "3", seat = "down", last = "AA", last_by = "down" })
  end)

  it("tells its seat from the counts", function()
    for _, case in ipairs {
      { "up", { hand = "345", last = "3", last_by = "landlord", left = { landlord = 9, down = 6 } } },
      { "up", { hand = "345", last = "3", last_by = "landlord", left = { landlord = 9, down = 3 } } },
      { "down", { hand = "345", left = { landlord = 9, down = 3, up = 4 } } },
      { "down", { hand = "345", last = "3", last_by = "landlord" } },
      { "landlord", { hand = "345", last = "3", last_by = "down" } },
    } do
      assert.is_nil(ddz.count(case[2]).seats[case[1]])
    end
  end)

  it("names what cannot have happened", function()
    for message, view in pairs {
      ["view.history[1]: the player on lead cannot pass"] = { hand = HAND, history = { "pass" } },
      ["view.history[2]: the play is not higher"] = { hand = HAND, history = { "4", "3" } },
      ["view.history[1]: with the hand"] = { hand = HAND, history = { "555" } },
      ["view.hand: has 3 cards"] = { hand = "345", history = { "6" } },
      ["view.seat: is up"] = { hand = HAND, seat = "up", history = { "3" } },
      ["view.left.landlord: contradicts"] = { hand = HAND, history = { "3" }, left = { landlord = 5 } },
      ["view.last: contradicts"] = { hand = HAND, history = { "3" }, last = "4" },
      ["view.last_by: contradicts"] = { hand = HAND, history = { "3" }, last = "3", last_by = "up" },
      ["view.played: contradicts"] = { hand = HAND, history = { "3" }, played = "R" },
      ["view.bottom: must be 3 cards"] = { hand = HAND, bottom = "3456" },
      ["view.bottom: the landlord cannot"] = { hand = "345BR", seat = "up", bottom = "2BR" },
      ["view.last: with the hand"] = { hand = "B", last = "B" },
      ["view.left.down: expected an integer from 1 to 17"] = { hand = "3", left = { down = 18 } },
      ["view.hand: expected cards"] = {},
      ['view: unknown field "histroy"'] = { hand = HAND, histroy = {} },
      ["view.phase: the bidding is not over; `act`"] = ddz.game({ seed = 1 }):view(1),
    } do
      raises(message, ddz.choose, view)
    end
  end)

  it("refuses unknown options", function()
    raises('options: unknown field "levle"', ddz.choose, opening(), { levle = "easy" })
    raises('options.level: expected one of "classic"', ddz.choose, opening(), { level = "hard" })
    for _, skill in ipairs { -0.1, 2, 0 / 0, math.huge, "0.5", true } do
      raises("options.skill: expected a number from 0 to 1", ddz.choose, opening(), { skill = skill })
    end
    raises("options.boldness: expected a number from -1 to 1", ddz.bid, HAND, { boldness = 1.5 })
    raises("options.boldness.show: expected a number", ddz.bid, HAND, { boldness = { show = -2 } })
    raises('options.boldness: unknown field "rob"', ddz.bid, HAND, { boldness = { rob = 1 } })
    raises("options.persona: expected an integer", ddz.choose, opening(), { persona = "ann" })
    raises("options.goal", ddz.choose, opening(), { goal = true })
    raises("options.budget", ddz.choose, opening(), { budget = 2 ^ 40 })
  end)
end)

describe("analyse", function()
  it("lists legal candidates, the chosen one first", function()
    for _, level in ipairs { "strong", "master" } do
      local options = { level = level, budget = 20 }
      local candidates = ddz.analyse(opening(), options)
      assert.equal(ddz.choose(opening(), options), candidates[1].cards)
      assert.is_true(#candidates > 1)
      for _, candidate in ipairs(support.copy(candidates)) do
        assert.is_table(ddz.check(HAND, candidate.cards, "44"))
        assert.is_true(candidate.win >= 0 and candidate.win <= 1)
      end
    end
  end)
end)

describe("hints", function()
  it("for a view start with the robot's own play, and end with the bombs", function()
    local view = { hand = "3455KK2", seat = "up", last = "9", last_by = "landlord", left = { landlord = 1 } }
    assert.same({ "2", "K" }, ddz.hints(view))
    assert.same({ "K", "3333" }, ddz.hints { hand = "33334K", last = "9" })
    raises("last: cannot be given together with a view", ddz.hints, view, "9")
  end)

  it("for a view take a robot's options", function()
    local view, differing = { hand = HAND }, 0
    assert.equal(ddz.choose(view, { level = "classic" }), ddz.hints(view, { level = "classic" })[1])
    for seed = 1, 10 do
      local options = { skill = 0, seed = seed }
      local hints = ddz.hints(view, options)
      assert.same({ ddz.choose(view, options), #ddz.hints(view) }, { hints[1], #hints })
      differing = differing + (hints[1] == ddz.hints(view)[1] and 0 or 1)
    end
    assert.is_true(differing > 0)
    raises('options: unknown field "skil"', ddz.hints, view, { skil = 0 })
  end)
end)

describe("boldness", function()
  it("reaches every call that bids", function()
    local calls = {}
    for boldness = -1, 1 do
      local options, count = { boldness = boldness }, 0
      for seed = 1, 30 do
        local game = ddz.game { seed = seed, bidding = "rob" }
        local view, call = game:view(game:turn()), game:robot(game:turn(), options)
        assert.equal(call, ddz.act(view, options))
        assert.equal(call, ddz.bid(view.hand, { style = "rob", boldness = boldness }))
        count = count + (call and 1 or 0)
      end
      calls[#calls + 1] = count
    end
    assert.is_true(calls[1] < calls[2] and calls[2] < calls[3])
  end)

  it("of -1 for one kind of call means never, unless the room forces it", function()
    local best, never = "JJJQQKKKAAA2222BR", { boldness = { bid = -1 } }
    assert.same({ 3, 0 }, { ddz.bid(best, { boldness = -1 }), ddz.bid(best, never) })
    assert.is_true(ddz.double(best, never))
    assert.is_false(ddz.double(best, { boldness = { double = -1 } }))
    local game = ddz.game { must_bid = true, deal = { best, "33334444555566667", "77788889999TTTTJQ" } }
    assert.equal(1, game:robot(1, never))
  end)
end)

describe("a persona", function()
  it("makes moves of its own, through every call that moves", function()
    local departures = 0
    for persona = -3, 3 do
      local game, options = ddz.game { seed = 5, bidding = "none" }, { persona = persona }
      while game:turn() do
        local player = game:turn()
        local view, action = game:view(player), game:robot(player, options)
        departures = departures + (action == ddz.choose(view) and 0 or 1)
        view.persona = persona
        assert.equal(action, ddz.choose(view))
        assert(game:act(player, action))
      end
    end
    assert.is_true(departures > 0)
  end)
end)

describe("think_time", function()
  it("takes every action of a robot, in every variant, and changes nothing", function()
    for _, variant in ipairs { "standard", "wild", "double_wild", "two_players", "four_players" } do
      local api = ddz.with { variant = variant, ids = "hex" }
      local game = api.game { seed = 3, force_landlord = true, doubling = true, showing = true }
      while game:turn() do
        local player, saved = game:turn(), game:save()
        local action, reading = game:robot(player)
        local seconds = game:think_time(player, action, { persona = player })
        assert.is_true(seconds >= 0.3 and seconds <= 15)
        assert.equal(seconds, game:think_time(player, action, { persona = player }))
        assert.equal(saved, game:save())
        assert(game:act(player, action, reading))
      end
    end
  end)

  it("refuses an action that the player may not take", function()
    local game = ddz.game { seed = 1, bidding = "none" }
    raises("player: ", game.think_time, game, 2, "")
    for _, action in ipairs { "", "3x", 2, "show" } do
      raises("action: ", game.think_time, game, 1, action)
    end
    raises("action: ", game.think_time, game, 1)
  end)
end)

describe("count", function()
  it("gives the unseen cards and who may hold them, whoever is to move", function()
    local view = opening()
    view.seat = "up"
    local count = ddz.count(view)
    support.copy(count)
    assert.same({ 35, 3, 1, 1 }, { #count.cards, count.unseen[3], count.unseen[4], count.unseen[17] })
    assert.same({ {}, true }, { count.bombs, count.rocket })
    local landlord, down = count.seats.landlord, count.seats.down
    assert.same({ 18, 17 }, { landlord.left, down.left, count.seats.up })
    assert.near(1, landlord.at_least[17][1], 1e-4)
    assert.near(0, down.rocket, 1e-4)
    for rank = 3, 17 do
      assert.near(count.unseen[rank], landlord.expected[rank] + down.expected[rank], 1e-2)
    end
    assert.same({ 13, 14, 15 }, ddz.count({ hand = "3456789TJQB" }).bombs)
  end)

  it("lists the possible chain bombs only under their switch", function()
    local chained = ddz.with { rules = "chain_bombs" }
    local view = { hand = "3456789TJB", left = { down = 17, up = 17 } }
    assert.is_nil(ddz.count(view).chain_bombs)
    local expected = {
      chained.classify "QQQQKKKK", chained.classify "KKKKAAAA", chained.classify "QQQQKKKKAAAA",
    }
    assert.same(expected, chained.count(view).chain_bombs)
  end)

  it("counts from the doubling on, when no play can be chosen yet", function()
    local game = ddz.game { seed = 1, doubling = true }
    raises("the bidding is not over", ddz.count, game:view(1))
    assert(game:bid(1, 3))
    assert.equal(34, #ddz.count(game:view(1)).cards)
    raises("the doubling is not over", ddz.choose, game:view(1))
  end)
end)

describe("bid and double", function()
  local strong, weak = "3456789TAAA2222BR", "3344667799TTJQQ58"

  it("follow the strength of the hand", function()
    assert.is_true(ddz.bid(strong) > 0)
    assert.equal(0, ddz.bid(weak))
    assert.same({ 3, 0 }, { ddz.bid(strong, { bids = { 0, 2 } }), ddz.bid(strong, { bids = { 3 } }) })
    assert.same({ true, false }, { ddz.bid(strong, { style = "rob" }), ddz.bid(weak, { style = "rob" }) })
    assert.is_true(ddz.double(strong .. "JQK", { bottom = "JQK" }))
    assert.is_false(ddz.double(weak, { seat = "up", bottom = "2BR" }))
  end)

  it("check their arguments", function()
    raises("hand: must be 17 cards, not 2", ddz.bid, "BR")
    raises("options.bids[1]: expected a boolean", ddz.bid, weak, { style = "rob", bids = { 1 } })
    raises("options.bids[1]: expected an integer from 0 to 3", ddz.bid, weak, { bids = { 4 } })
    raises("hand: must be 20 cards", ddz.double, weak, { seat = "landlord" })
    raises("options.bottom: the landlord cannot", ddz.double, strong, { bottom = "3BR" })
  end)
end)

describe("act", function()
  it("needs the view of the player to move", function()
    local game = ddz.game { seed = 1 }
    raises("view.turn", ddz.act, game:view(2))
    assert(game:bid(1, 0) and game:bid(2, 0) and game:bid(3, 0))
    raises("the game is over", ddz.act, game:view(1))
  end)
end)

describe("weights", function()
  local SHIPPED = "models/doudizhu.weights"

  it("load from a file, which a further `with` inherits", function()
    local api = ddz.with({ weights = SHIPPED }).with { ids = "hex" }
    assert.same(ddz.analyse(opening()), api.analyse(opening()))
  end)

  it("from another file give other answers, and leave the built-in ones alone", function()
    local before = ddz.analyse(opening())
    assert.are_not.same(before, ddz.with({ weights = "tests/data/small-v1.weights" }).analyse(opening()))
    assert.same(before, ddz.analyse(opening()))
  end)

  it("that are damaged or missing are a clear error", function()
    local file = assert(io.open(SHIPPED, "rb"))
    local whole, path = file:read "*a", os.tmpname()
    file:close()
    local function altered(at)
      return whole:sub(1, at - 1) .. string.char(255 - whole:byte(at)) .. whole:sub(at + 1)
    end
    for _, case in ipairs {
      { "the weight file is damaged", altered(#whole - 1000) },
      { "the weight file is damaged", whole:sub(1, -2) },
      { "the weight file is damaged", whole:sub(1, 10) },
      { "the weight file is damaged", whole .. "\n" },
      { "the weight file has version", altered(9) },
      { "not a qipai weight file", "" },
      { "the file is larger", whole .. ("x"):rep(16 * 1024 * 1024) },
    } do
      file = assert(io.open(path, "wb"))
      file:write(case[2])
      file:close()
      raises("with: options.weights: " .. case[1], ddz.with, { weights = path })
    end
    os.remove(path)
    raises("options.weights: cannot read the file", ddz.with, { weights = path })
    raises("options.weights: cannot read the file", ddz.with, { weights = SHIPPED .. "\0" })
    raises("options.weights: not a regular file", ddz.with, { weights = "models" })
    raises("options.weights: expected a string", ddz.with, { weights = 1 })
    raises("the limit is 4096", ddz.with, { weights = whole })
  end)
end)
