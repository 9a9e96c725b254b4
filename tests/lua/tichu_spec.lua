local support = require "support"
local tichu = require "qipai.tichu"

local raises = support.raises
local DEALS = 12271512

describe("tichu", function()
  it("is part of qipai", function()
    assert.equal(tichu, require("qipai").tichu)
  end)

  it("calls and counts every row", function()
    for _, row in ipairs(support.rows "tichu.tsv") do
      local call, chances = tichu.grand(row.hand)
      assert.equal(row.call == "true", call, row.hand)
      for _, pattern in ipairs { "DPA", "DAA", "PAAA", "DPMd" } do
        local count = tonumber(row[pattern])
        assert.equal(count / DEALS, chances[pattern], row.hand)
        assert.same({ count / DEALS, count, DEALS }, { tichu.odds(row.hand, pattern) })
      end
    end
  end)

  it("counts a union once, from an array or a proxy", function()
    local patterns = { "DPA", "DAA", "PAAA", "DPMd" }
    assert.equal(4126452, (select(2, tichu.odds("PdM234AA", patterns))))
    assert.equal(4126452, (select(2, tichu.odds("PdM234AA", support.proxy(patterns)))))
  end)

  it("counts bombs exactly", function()
    for _, case in ipairs {
      { "", 8, 1420494075, { 3519347, 710500, 4229667 } },
      { "", 14, 5804731963800, { 204703407480, 92272299834, 294663199638 } },
      { "D Ag 8g 5k 6k 7k 8k 8r", 14, DEALS, { 1594133, 2914317, 4186243 } },
    } do
      local hand, size, total, counts = support.unpack(case)
      for at, kind in ipairs { "four_of_a_kind", "straight_flush", "bomb" } do
        assert.same({ counts[at] / total, counts[at], total }, { tichu.odds(hand, kind, { size = size }) })
      end
    end
  end)

  it("leaves out the cards that are gone", function()
    assert.equal(6 / 44, (tichu.odds("D2345678", "P", { gone = "KKKK" })))
    assert.equal(0, (tichu.odds("D2345678", "P", { gone = "P" })))
  end)

  it("refuses patterns that take too much work", function()
    local patterns = {}
    for rank in ("23456789TJQKA"):gmatch "." do
      for suit in ("gkbr"):gmatch "." do
        patterns[#patterns + 1] = rank .. suit .. "d"
      end
    end
    support.refused("budget", tichu.odds("", patterns))
  end)

  it("names the argument and the cause of an error", function()
    raises("hand: a second Dragon", tichu.grand, "DD3468AA")
    raises("hand: Grand Tichu is called on 8 cards, not 7", tichu.grand, "D23468A")
    raises("hand: expected a string", tichu.grand, 23456789)
    raises("hand: 1000000 bytes are too long", tichu.grand, ("A"):rep(1000000))
    raises("hand: the text is not valid UTF-8", tichu.grand, "\255")
    raises("hand: has 3 cards, but the complete hand has 2", tichu.odds, "234", "D", { size = 2 })
    raises("hand: these patterns need the suit of every card", tichu.odds, "D23468AA", "bomb")
    raises("patterns: expected a string or an array", tichu.odds, "D")
    raises("patterns: there must be 1 to 128", tichu.odds, "D", {})
    raises("patterns[2]: not bomb", tichu.odds, "D", { "P", "boom" })
    raises("patterns[1]: a pattern needs at least one card", tichu.odds, "D", { "" })
    raises("options.size: expected an integer from 0 to 14", tichu.odds, "D", "P", { size = 0 / 0 })
    raises("options: unknown field", tichu.odds, "D", "P", { cards = 8 })
    raises("gone: with the hand, this makes a second Dragon", tichu.odds, "D", "P", { gone = "D" })
  end)
end)
