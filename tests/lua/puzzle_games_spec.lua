local ddz = require "qipai.doudizhu"
local support = require "support"

local HANDS = { "448999TJJQQAR", "336688TAA22B" }

local function position_in(view)
  local hands, by_seat = {}, { landlord = 1, down = 2, up = 3 }
  for player, state in ipairs(view.players) do
    hands[player] = state.hand
  end
  return { hands = hands, turn = view.turn, last = view.last_group, last_by = by_seat[view.last_by] }
end

describe("a game from a puzzle", function()
  it("has only the puzzle's players, with open hands", function()
    local game = ddz.game { puzzle = { hands = HANDS } }
    local view = game:view "spectator"
    assert.same({ true, "playing", 1, 1 }, { view.puzzle, view.phase, view.turn, view.multiplier })
    assert.same(HANDS, position_in(view).hands)
    assert.same({ { hand = HANDS[1] }, { hand = HANDS[2] } }, game:events(2)[1].players)
    support.refused("not_held", game:play(1, "3"))
    support.raises("player: expected 1 or 2", game.play, game, 3, "3")
  end)

  it("follows the line, saves at every turn, and has a robot that plays the solver's best", function()
    for seed = 1, 6 do
      local api = seed > 4 and ddz.with { ids = "hex" } or ddz
      local puzzle = api.puzzle { seed = seed, difficulty = 2, players = 2 + seed % 2 }
      local game = api.game { puzzle = puzzle }
      for _, cards in ipairs(puzzle.line) do
        local player = game:turn()
        local view, move = game:view(player), game:robot(player, { level = "easy" })
        assert.same(api.solve(position_in(view)).best, move)
        assert.same(move, (api.act(support.copy(view))))
        assert.same(move, api.analyse(view)[1].cards)
        assert.is_true(game:think_time(player, move) >= 0.3)
        assert(game:play(player, cards))
        local loaded = api.load(game:save())
        assert.same(game:events "all", loaded:events "all")
        game = loaded
      end
      assert.is_true(game:result().won[1])
      assert.equal(#puzzle.hands, #game:result().scores)
    end
  end)

  it("punishes a wrong move, which a review finds and `at` takes back", function()
    local game = ddz.game { puzzle = { hands = HANDS } }
    assert.equal("8", ddz.hints(game:view(1))[1])
    assert(game:play(1, "44"))
    while game:turn() do
      assert(game:act(game:turn(), game:robot(game:turn())))
    end
    assert.same({ false, true }, game:result().won)
    assert.equal(1, ddz.review(game).moves[1].loss)
    assert.equal("8", game:at(0):robot(1))
    assert.equal("4", game:at(0):robot(1, { level = "idle" }))
  end)

  it("counts the other hands exactly", function()
    local count = ddz.count(ddz.game({ puzzle = { hands = { "34", "5555B", "6R" } } }):view(1))
    assert.same({ "55556BR", { 5 }, false }, { count.cards, count.bombs, count.rocket })
    assert.same({ 4, 0 }, { count.seats.down.expected[5], count.seats.up.expected[5] })
  end)

  it("refuses what is no position, and every other option", function()
    for message, puzzle in pairs {
      ["options.puzzle: expected a table"] = 7,
      ["options.puzzle.hands: expected an array"] = {},
      ["a puzzle has 2 or 3 hands, not 1"] = { hands = { "3" } },
      ["a puzzle has 2 or 3 hands, not 4"] = { hands = { "3", "4", "5", "6" } },
      ["hand 2 must hold 1 to 20 cards, not 0"] = { hands = { "3", "" } },
      ["hand 1 must hold 1 to 20 cards, not 21"] = { hands = { "333344445555666677778", "9" } },
      ["one deck has no more R"] = { hands = { "R", "3R" } },
      ["one deck has no more 3"] = { hands = { { 0x03 }, { 0x03 } } },
      ['unknown field "turn"'] = { hands = HANDS, turn = 2 },
    } do
      support.raises(message, ddz.with({ ids = "hex" }).game, { puzzle = puzzle })
    end
    local options = { puzzle = { hands = { "5", "6" } } }
    support.raises("only for the standard game", ddz.with({ variant = "two_players" }).game, options)
    options.doubling = true
    support.raises("options.puzzle: cannot be given together with any other option", ddz.game, options)
  end)

  it("refuses a view that is no position", function()
    for field, value in pairs { seat = "up", turn = 3, hand = "3", players = {}, last = "R" } do
      local game = ddz.game { puzzle = { hands = HANDS } }
      assert(game:play(1, "8"))
      local view = game:view(2)
      view.last_group, view[field] = nil, value
      support.raises("act: view.", ddz.act, view)
    end
  end)
end)
