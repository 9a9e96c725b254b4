local ddz = require "qipai.doudizhu"
local support = require "support"

local function last(row)
  return row.beat ~= "-" and row.beat or nil
end

local function reply(row)
  return ddz.choose({ hand = row.hand, last = last(row) }, { level = "classic" })
end

local function has_value(row)
  assert.same({ tonumber(row.SumValue), tonumber(row.NeedRound) }, { ddz.value(row.hand) }, row.hand)
end

describe("the classic bot", function()
  it("gives the original's values and replies", function()
    for _, row in ipairs(support.rows "classic.tsv") do
      has_value(row)
      if not row.kind:find "_q1$" then
        assert.equal(ddz.hand(row.reply):cards(), reply(row), row.hand)
      end
    end
  end)

  it("plays legally where the original did not", function()
    for _, row in ipairs(support.rows "classic-illegal.tsv") do
      assert.is_table(ddz.check(row.hand, reply(row), last(row)), row.hand)
    end
  end)

  it("bids by the value of its hand, and only to outbid", function()
    local strong, weak = "3456789TJQKA222BR", "334466779TTJJQKK2"
    assert.equal(3, ddz.bid(strong, { level = "classic" }))
    assert.equal(0, ddz.bid(weak, { level = "classic" }))
    assert.is_true(ddz.bid(strong, { level = "classic", style = "rob", bids = { true } }))
    assert.is_false(ddz.bid(weak, { level = "classic", style = "rob" }))
  end)
end)
