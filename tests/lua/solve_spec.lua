local ddz = require "qipai.doudizhu"
local support = require "support"
local raises = support.raises

local function sorted(plays)
  local texts = {}
  for at, play in ipairs(plays) do
    texts[at] = ddz.hand(play):cards()
  end
  table.sort(texts)
  return texts
end

describe("solve", function()
  for _, row in ipairs(support.rows "endgames.tsv") do
    it("finds every winning play of " .. row.first .. " against " .. row.opponent, function()
      local rules = { no_trio_pair = row.rules == "no trio+pair" }
      local solution = ddz.with({ rules = rules }).solve {
        hands = { row.first, row.opponent },
        last = row.to_beat ~= "-" and row.to_beat or nil,
      }
      local winning = row.winning_first_moves
      assert.equal(row.winner == "first", solution.win)
      assert.same(winning == "-" and {} or sorted(support.split(winning, " ")), sorted(solution.plays))
    end)
  end

  it("answers in the ids of the player to move", function()
    local solution = ddz.with({ ids = "hex" }).solve { hands = { "5", { 0x13, 0x21 } }, turn = 2 }
    assert.same({ { 0x21 } }, solution.plays)
    assert.is_true(solution.win and solution.nodes > 0)
  end)

  it("lets a peasant win by passing to a partner", function()
    local puzzle = { hands = { "J", "3", "46K" }, turn = 3, last = "Q", last_by = 2 }
    assert.same({ "" }, ddz.solve(puzzle).plays)
  end)

  it("gives a best move, whether or not one wins", function()
    assert.equal("8", ddz.solve({ hands = { "448999TJJQQAR", "336688TAA22B" } }).best)
    local lost = ddz.with({ ids = "rank" }).solve { hands = { { 3, 4, 13, 13 }, "5" } }
    assert.same({ false, { 13, 13 } }, { lost.win, lost.best })
  end)

  it("stops at one winning play if asked", function()
    local hands = { "3456667899TTTJJJQK2B", "3344577899JQKAA2R", "34556788TQQKKAA22" }
    support.refused("budget", ddz.solve { hands = hands, budget = 20000 })
    local solution = ddz.solve { hands = hands, budget = 20000, one_play = true }
    assert.same({ true, { solution.best } }, { solution.win, solution.plays })
    raises("puzzle.one_play: expected a boolean", ddz.solve, { hands = hands, one_play = 1 })
  end)

  it("refuses when the budget runs out", function()
    support.refused("budget", ddz.solve { hands = { "3366789TJQKKR", "789TJQKAA" }, budget = 3 })
  end)

  it("names what is wrong with a puzzle", function()
    raises("puzzle.hands", ddz.solve, { hands = { "3" } })
    raises("puzzle.hands", ddz.solve, { hands = { "3", "" } })
    raises("puzzle.hands", ddz.solve, { hands = { "B", "B" } })
    raises("puzzle.turn", ddz.solve, { hands = { "3", "4" }, turn = 3 })
    raises("puzzle.budget", ddz.solve, { hands = { "3", "4" }, budget = -1 })
  end)
end)
