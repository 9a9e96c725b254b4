local ddz = require "qipai.doudizhu"
local support = require "support"
local raises = support.raises

--- Follows the line with `solve`: hand 1 has no other winning move, and the others play `best`.
local function check_line(api, puzzle)
  local position, turn = { hands = {} }, 1
  for at, cards in ipairs(puzzle.hands) do
    position.hands[at] = api.hand(cards)
  end
  for at, move in ipairs(puzzle.line) do
    position.turn = turn
    local solution = api.solve(position)
    assert.same(turn == 1 and { move } or {}, solution.plays)
    assert.same(move, solution.best)
    if #move > 0 then
      assert(position.hands[turn]:remove(move))
      position.last, position.last_by = move, turn
    end
    assert.equal(at == #puzzle.line, #position.hands[turn] == 0)
    turn = turn % #puzzle.hands + 1
  end
  assert.equal(0, #position.hands[1])
end

describe("puzzle", function()
  for players = 2, 3 do
    it(("has one way to win with %d hands"):format(players), function()
      for difficulty = 1, 3 do
        local puzzle = ddz.puzzle { seed = 20270101, difficulty = difficulty, players = players }
        assert.same({ players, difficulty }, { #puzzle.hands, puzzle.difficulty })
        check_line(ddz, puzzle)
      end
    end)
  end

  it("follows from its seed, and is fresh without one", function()
    assert.same(ddz.puzzle { seed = -7, difficulty = 3, players = 2 }, ddz.puzzle { seed = -7 })
    assert.not_same(ddz.puzzle { difficulty = 2 }, ddz.puzzle { difficulty = 2 })
  end)

  it("deals each id once, under the server's rules", function()
    local api = ddz.with { ids = "hex", rules = "no_trio_single,no_trio_pair" }
    local puzzle = api.puzzle { seed = 5, difficulty = 2, players = 3 }
    local all = api.hand {}
    for _, cards in ipairs(puzzle.hands) do
      assert(all:add(cards))
    end
    check_line(api, puzzle)
  end)

  it("can be given to solve as it is", function()
    local puzzle = ddz.puzzle { seed = 1, difficulty = 1 }
    assert.same({ puzzle.line[1] }, ddz.solve(puzzle).plays)
  end)

  it("names what is wrong with its options", function()
    raises("options.difficulty: expected an integer from 1 to 5, got 6", ddz.puzzle, { difficulty = 6 })
    raises("options.players: expected an integer from 2 to 3, got 4", ddz.puzzle, { players = 4 })
    raises("options.seed: expected an integer", ddz.puzzle, { seed = "2027-01-01" })
    raises("grade", ddz.puzzle, { grade = 1 })
    raises("is only for the standard game", ddz.with({ variant = "wild" }).puzzle, {})
    raises("the `ids` table lacks a card of rank 3", ddz.with({ ids = { [1] = "R" } }).puzzle, {})
  end)
end)
