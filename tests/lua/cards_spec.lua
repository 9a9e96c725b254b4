local ddz = require "qipai.doudizhu"
local support = require "support"
local raises, refused = support.raises, support.refused

local DECK = "3333444455556666777788889999TTTTJJJJQQQQKKKKAAAA2222BR"

local function text(api, cards)
  return tostring(api.hand(cards))
end

describe("typed text", function()
  it("is read in any order, case and width", function()
    for typed, cards in pairs {
      ["akqj10"] = "TJQKA",
      ["0 J-q,K、a"] = "TJQKA",
      ["1010 0t"] = "TTTT",
      ["大王小王"] = "BR",
      ["r b"] = "BR",
      ["♠3 ♥️3 3♦ ♧10"] = "333T",
      ["１０，Ｊ　ｑ－３"] = "3TJQ",
      ["\239\187\19133\r\n"] = "33",
      [" PASS\n"] = "",
      ["ｐａｓｓ"] = "",
      [""] = "",
    } do
      assert.equal(cards, text(ddz, typed))
    end
  end)

  it("refuses the letters that programs disagree on, and names the option", function()
    for letter in ("XDSW1xdsw"):gmatch "." do
      assert.matches("`letters`", refused("bad_card", ddz.classify("3" .. letter)))
      raises("`letters`", ddz.hand, letter)
    end
  end)

  it("takes a server's own letters", function()
    local douzero = ddz.with { letters = { X = "B", D = "R" } }
    assert.equal("3BR", text(douzero, "dX3"))
    local cased = ddz.with { letters = { w = "B", W = "R", ["1"] = 14, ["过"] = "pass" } }
    assert.same({ "B", "R", "TA", "" }, {
      text(cased, "w"), text(cased, "W"), text(cased, "1 10"), text(cased, "过"),
    })
    assert.equal("JBR", text(ddz.with { letters = { BJ = "B", CJ = "R" } }, "cj bj j"))
    refused("bad_card", ddz.classify "X")
  end)

  it("refuses letters that would change what its own results mean", function()
    raises("already means", ddz.with, { letters = { B = "R" } })
    raises("already means", ddz.with, { letters = { jk = "B" } })
    raises("1 to 32 bytes", ddz.with, { letters = { [""] = "B" } })
    raises('options.letters["X"]: expected one card', ddz.with, { letters = { X = "BR" } })
  end)
end)

describe("ids", function()
  it("follow each preset", function()
    for preset, ids in pairs {
      rank = { 3, 10, 13, 14, 15, 16, 17 },
      classic = { 3, 28, 43, 44, 51, 52, 56 },
      botzone = { 3, 28, 43, 44, 51, 52, 53 },
      openspiel = { 13, 7, 49, 11, 51, 52, 53 },
      douzero = { 3, 10, 13, 14, 17, 20, 30 },
      ace_first = { 3, 23, 52, 1, 41, 53, 54 },
      hex = { 0x03, 0x1A, 0x3D, 0x01, 0x22, 0x4E, 0x4F },
    } do
      local api = ddz.with { ids = preset }
      assert.equal("3TKA2BR", text(api, ids))
      assert.same(ids, api.hand(ids):cards())
    end
  end)

  it("come back as the caller's own, from that hand", function()
    local mine = ddz.with { ids = "hex", rules = { rocket_kickers = true } }
    assert.same({ { 0x25 }, { 0x4F } }, mine.hints({ 0x03, 0x13, 0x25, 0x4F }, { 0x04 }))
    assert.same({ { 0x15, 0x35 } }, mine.moves({ 0x35, 0x03, 0x15 }, "44"))
    assert.same({ "55" }, mine.moves("355", { 0x04, 0x14 }))
    assert.same({}, mine.choose { hand = { 0x03 }, last = { 0x04 } })
    assert.same({ { 5, 5 } }, ddz.moves({ 5, 3, 5 }, { 4, 4 }))
  end)

  it("may be any table, which is copied", function()
    local ids, all = { [515] = "小王", [525] = 17 }, { 515, 525 }
    for suit = 1, 4 do
      for rank = 3, 15 do
        ids[100 * suit + rank - 2], all[#all + 1] = rank, 100 * suit + rank - 2
      end
    end
    local mine = ddz.with { ids = ids }
    ids[101] = "A"
    assert.equal(DECK, text(mine, all))
    assert.equal("pair", mine.classify({ 101, 401 }).kind)
    assert.equal(17, #mine.game({ seed = 1 }):view(1).hand)
  end)

  it("repeat only where they stand for ranks", function()
    assert.equal("bomb", ddz.with({ ids = { [1] = "3", [2] = "4" } }).classify({ 1, 1, 1, 1 }).kind)
    local hex = ddz.with { ids = "hex" }
    assert.matches("repeated", refused("bad_card", hex.classify { 0x03, 0x03 }))
    assert.matches("not a card id", refused("bad_card", hex.classify { 0x0E }))
    assert.matches("too many", refused("bad_card", ddz.classify { 3, 3, 3, 3, 3 }))
    assert.matches("too many", refused("bad_card", ddz.classify { 17, 17 }))
  end)

  it("must be held in the very suit", function()
    local hex = ddz.with { ids = "hex" }
    refused("not_held", hex.check({ 0x03, 0x04 }, { 0x13 }))
    assert.equal("single", hex.check({ 0x03, 0x04 }, { 0x03 }).kind)
    assert.equal("single", hex.check({ 0x13, 0x04 }, "3").kind)
  end)

  it("are checked when they are set", function()
    raises('options.ids: expected one of "rank"', ddz.with, { ids = "octal" })
    raises("no ids", ddz.with, { ids = {} })
    raises("too many cards of rank 3", ddz.with, { ids = { 3, 3, 3, 3, 3 } })
    raises("an integer as the id", ddz.with, { ids = { a = "3" } })
    raises("options.ids[1]: expected one card", ddz.with, { ids = { "" } })
    raises("lacks a card of rank 4", ddz.with({ ids = { "3" } }).game, { seed = 1 })
  end)
end)

describe("with", function()
  it("inherits what it does not override, and leaves its parent alone", function()
    local parent = ddz.with { ids = "hex", letters = { X = "B" }, rules = "douzero" }
    local child = parent.with { rules = { no_trio_pair = true } }
    assert.equal("four_singles", child.classify("7777XR").kind)
    assert.equal("B", text(child, { 0x4E }))
    refused("not_a_group", child.classify "33344")
    assert.equal("trio_pair", parent.classify("33344").kind)
    refused("not_a_group", child.with({ rules = "tournament" }).classify "7777BR")
    refused("not_a_group", parent.with({ rules = { rocket_kickers = false } }).classify "7777BR")
    refused("not_a_group", ddz.classify "7777BR")
  end)

  it("refuses unknown options", function()
    raises('unknown field "id"', ddz.with, { id = "hex" })
    raises('unknown field "wild_cards"', ddz.with, { rules = { wild_cards = true } })
    raises("rules.no_four_two: expected a boolean", ddz.with, { rules = { no_four_two = "false" } })
    raises('expected one of "tournament"', ddz.with, { rules = "house" })
  end)
end)
