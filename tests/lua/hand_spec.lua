local ddz = require "qipai.doudizhu"
local support = require "support"
local raises = support.raises

local hex = ddz.with { ids = "hex" }

describe("a Hand", function()
  it("has a size, a text, counts and cards", function()
    local hand = ddz.hand "k33 10"
    assert.same({ 4, "33TK", "33TK" }, { #hand, tostring(hand), hand:cards() })
    assert.same({ 2, 1, 0 }, { hand:count(3), hand:count "K", hand:count(17) })
    assert.same({ true, false }, { hand:has "K3", hand:has "KK" })
    raises("rank: expected one card", hand.count, hand, 18)
  end)

  it("equals a hand of the same cards", function()
    assert.is_true(ddz.hand "34" == ddz.hand { 4, 3 })
    assert.is_false(ddz.hand "34" == ddz.hand "344")
    assert.is_true(hex.hand { 0x03 } == ddz.hand "3")
    assert.is_false(hex.hand { 0x03 } == hex.hand { 0x13 })
    assert.is_false(ddz.hand "3" == ddz.game {})
  end)

  it("changes in place, or not at all", function()
    local hand = ddz.hand "334"
    local copy = ddz.hand(hand)
    assert.is_true(rawequal(hand, hand:add("5"):remove "3"))
    raises("remove: cards: the hand does not hold", hand.remove, hand, "39")
    raises("add: cards: with the hand, one deck", hand.add, hand, "A5555")
    assert.same({ "345", "334" }, { tostring(hand), tostring(copy) })
    assert.equal(0, #hand:add(hand):remove(hand))
  end)

  it("keeps its ids", function()
    local hand = hex.hand { 0x23, 0x03, 0x14 }
    assert.same({ true, false, true }, { hand:has { 0x23 }, hand:has { 0x13 }, hand:has "33" })
    raises("one deck", hand.add, hand, { 0x14 })
    raises("does not hold", hand.remove, hand, { 0x04 })
    assert.same({ 0x03, 0x04, 0x14 }, hand:remove({ 0x23 }):add("4"):cards())
    assert.same({ { 0x04, 0x14 } }, ddz.moves(hand, "33"))
  end)

  it("has the calls as methods, under the rules that made it", function()
    local api = ddz.with { rules = "douzero" }
    local hand = api.hand "7777BR"
    for name, args in pairs {
      classify = {},
      readings = {},
      beats = { "333345" },
      check = { "7777", "5" },
      moves = { "8" },
      hints = { "8" },
      value = {},
      split = { { by = "plays" } },
    } do
      local expected = { api[name]("7777BR", support.unpack(args)) }
      assert.is_truthy(expected[1])
      assert.same(expected, { hand[name](hand, support.unpack(args)) })
    end
  end)

  it("says so when a method is called with a dot", function()
    raises("self: expected a Hand", ddz.hand("3").has, "3")
    raises("self: expected a Hand", ddz.hand("3").moves, ddz.game {})
  end)
end)
