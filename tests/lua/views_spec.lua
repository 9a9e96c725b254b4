-- Nothing that a caller states is ignored or misread.
local ddz = require "qipai.doudizhu"
local support = require "support"
local raises = support.raises

describe("a view", function()
  it("carries its game's rules to a robot of any API", function()
    local strict = ddz.with { rules = { no_trio_single = true, no_four_two = true } }
    for seed = 1, 10 do
      local game = ddz.load(strict.game({ seed = seed, force_landlord = true }):save())
      while game:turn() do
        local view = support.copy(game:view(game:turn()))
        assert(game:act(game:turn(), ddz.act(view)))
      end
    end
    assert.equal("no_trio_single,no_four_two", strict.game():view(1).rules)
    assert.equal(#ddz.hints { hand = "3334" } - 1, #ddz.hints { hand = "3334", rules = "no_trio_single" })
  end)

  it("may name the play to beat by its group alone", function()
    local two = ddz.classify "2"
    assert.equal("", ddz.choose { hand = "345", last_group = two })
    for _, last in ipairs { "", ddz.classify "K" } do
      raises("view.last: contradicts `last_group`", ddz.choose,
        { hand = "345", last = last, last_group = two })
    end
  end)

  it("gives the latest play of its history the reading of last_group", function()
    local api = ddz.with { rules = "adjacent_trio_kickers" }
    local view = { hand = "777888999TJQKA2BR", history = { "333444555666" } }
    assert.same({ "BR" }, api.hints(view))
    view.last_group = api.readings("333444555666")[2]
    assert.equal(12, #api.hints(view)[1])
  end)

  it("may give as the bottom only the cards not yet played", function()
    local function analyse(bottom)
      return ddz.analyse { hand = "3455667889TJQKKA2", bottom = bottom, history = { "44" } }
    end
    assert.same(analyse "4QR", analyse "QR")
    assert.same(analyse "44R", analyse "R")
    raises("view.bottom: must be 3 cards, not 2", ddz.choose,
      { hand = "3455667889TJQKKA22QR", bottom = "QR" })
  end)

  it("with a misspelt field is an error in every phase", function()
    local game = ddz.game { seed = 1, doubling = true, force_landlord = true }
    local phases = {}
    while not phases.playing do
      local view = game:view(game:turn())
      phases[view.phase] = true
      assert(game:act(game:turn(), ddz.act(view)))
      view.levle = "easy"
      raises('view: unknown field "levle"', ddz.act, view)
    end
    assert.same({ bidding = true, doubling = true, playing = true }, phases)
  end)
end)

describe("hints", function()
  it("start with the play that goes out", function()
    assert.same({ "BR", "B", "R" }, ddz.hints "BR")
    assert.same({ "2222", "2" }, ddz.hints("2222", "3"))
    assert.equal("2222", ddz.hints({ hand = "2222", last = "3" })[1])
    assert.equal("332222", ddz.hints({ hand = "332222", played = "B" })[1])
  end)
end)

describe("a table after the usual arguments", function()
  it("gives solve its budget", function()
    local puzzle = { hands = { "3455KK", "345522" } }
    support.refused("budget", ddz.solve(puzzle, { budget = 2 }))
    raises('options: unknown field "nodes"', ddz.solve, puzzle, { nodes = 2 })
  end)

  it("is an error where nothing would read it", function()
    local options, game = { rules = "douzero" }, ddz.game()
    local ignored = "the table after its last argument would be ignored"
    raises(ignored, ddz.classify, "7777BR", options)
    raises(ignored, ddz.check, "33", "33", nil, nil, options)
    raises(ignored, ddz.load, game:save(), options)
    raises(ignored, game.view, game, 1, options)
    raises(ignored, require("qipai.mahjong").guess, {}, options)
    assert.equal("pair", ddz.classify(("3 3"):gsub(" ", "")).kind)
  end)
end)

describe("a puzzle", function()
  it("may not beat cards that its hands hold", function()
    raises("puzzle.last: with the hands, one deck has no more R", ddz.solve,
      { hands = { "3", "R" }, last = "R" })
  end)
end)
