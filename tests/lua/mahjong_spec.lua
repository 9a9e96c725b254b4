local support = require "support"
local mahjong = require "qipai.mahjong"

local raises = support.raises
local HAND = "2W5T7B9W4B"

describe("mahjong", function()
  it("is part of qipai", function()
    assert.equal(mahjong, require("qipai").mahjong)
  end)

  it("finds the winner of every row", function()
    for _, row in ipairs(support.rows "mahjong.tsv") do
      local outcome = mahjong.play { chen = row.chen, lu = row.lu, pile = row.pile }
      assert.same({ row.winner, tonumber(row.hidden) }, { outcome.winner, outcome.hidden }, row.pile)
    end
  end)

  it("tells each turn as plain data", function()
    local outcome = mahjong.play { chen = "9饼8饼", lu = "2t1b", pile = "7W2W4T1W" }
    assert.same(outcome, support.copy(outcome))
    assert.equal(4, #outcome.turns)
    assert.same(
      { player = "L", drew = "2W", place = 3, could_be = "9B", target = "9B", guess = "9B", hit = true, opened = "9B" },
      outcome.turns[2]
    )
    assert.same({ false, "4T" }, { outcome.turns[3].hit, outcome.turns[3].opened })
  end)

  it("plays without a pile", function()
    for _, game in ipairs { { chen = "1W", lu = "2W" }, { chen = "1W", lu = "2W", pile = "" } } do
      local outcome = mahjong.play(game)
      assert.same({ "L", 1 }, { outcome.winner, outcome.hidden })
      assert.is_nil(outcome.turns[1].opened)
    end
  end)

  it("lets either player guess by the odds", function()
    local wins = { C = 0, L = 0 }
    for _, row in ipairs(support.rows "mahjong.tsv") do
      for player, count in pairs(wins) do
        local outcome = mahjong.play { chen = row.chen, lu = row.lu, pile = row.pile, by_odds = player }
        wins[player] = count + (outcome.winner == player and 1 or 0)
      end
    end
    assert.is_true(wins.C > 200 and wins.L > 200, wins.C .. " and " .. wins.L)
  end)

  it("counts the rows of the worked view", function()
    local odds = mahjong.odds { hand = HAND, row = "TWBT" }
    local first = {}
    for _, guess in ipairs(odds.places[1]) do
      first[guess.tile] = guess.count
    end
    assert.equal(109, odds.total)
    assert.same({ ["1T"] = 35, ["2T"] = 35, ["3T"] = 22, ["4T"] = 14, ["6T"] = 2, ["7T"] = 1 }, first)
    local best = { place = 4, tile = "9T", count = 48, chance = 48 / 109 }
    assert.same(best, mahjong.guess { hand = HAND, row = "T W B T" })
    assert.same(best, mahjong.guess(support.proxy { hand = HAND, row = { "T", "W", { tile = "B" }, "条" } }))
  end)

  it("uses open tiles, misses, and what an honest opponent names", function()
    local function rows(last, named, bluff)
      return mahjong.odds({ hand = HAND, row = { "T", "W", "B", last }, named = named, bluff = bluff }).total
    end
    assert.equal(48, rows "9T")
    assert.equal(61, rows { tile = "T", missed = "9T" })
    assert.equal(61, rows("T", "9T"))
    assert.equal(109, rows("T", "9T", true))
    assert.equal(109, rows({ tile = "T", drawn_after = 1 }, "9T"))
    assert.same({}, mahjong.odds({ hand = HAND, row = "TWB9T" }).places[4])
  end)

  it("names the argument and the cause of an error", function()
    raises("game.lu: 1W is repeated", mahjong.play, { chen = "1W2W", lu = "1W2W", pile = "3B" })
    raises("game.chen: Chen's hand is empty", mahjong.play, { chen = "", lu = "1W" })
    raises("game.lu: expected a string, got nil", mahjong.play, { chen = "1W" })
    raises("game.pile: 'X' is not part of a tile", mahjong.play, { chen = "1W", lu = "2W", pile = "3X" })
    raises("game.by_odds: expected one of", mahjong.play, { chen = "1W", lu = "2W", by_odds = true })
    raises("view.hand: 1W is repeated", mahjong.odds, { hand = "1W1W", row = "T" })
    raises("view.row: expected a string or an array", mahjong.odds, { hand = "1W" })
    raises("view.row[1]: expected one tile or one suit", mahjong.odds, { hand = "1W", row = { "TW" } })
    raises("view: the view contradicts itself: no tile fits place 2", mahjong.odds, { hand = "1W", row = "9B W" })
    raises("unless the opponent bluffs", mahjong.guess, { hand = "1W", row = "8B B", named = "9B" })
    raises("view: the row has no hidden tile", mahjong.guess, { hand = "1W", row = "9B" })
    raises("view: unknown field", mahjong.guess, { hand = "1W", row = "B", bluffs = true })
  end)
end)
