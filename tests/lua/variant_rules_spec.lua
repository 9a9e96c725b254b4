-- The calls that take bare cards, in each variant.
local ddz = require "qipai.doudizhu"
local support = require "support"

local raises, refused = support.raises, support.refused

local wild = ddz.with { variant = "wild" }
local sevens = wild.with { wild = "7" }
local both = ddz.with { variant = "double_wild", wild = "79" }
local two = ddz.with { variant = "two_players" }
local four = ddz.with { variant = "four_players" }

describe("the table of cases", function()
  local function api_of(row)
    local variant, rules = row.variant:match "^([%a_]+),?(.*)"
    return ddz.with { variant = variant, rules = rules ~= "" and rules or nil, wild = row.wild:match "%w+" }
  end

  local function cards_and_face(text)
    local cards, face = text:match "^(%w+)=?(%w*)"
    return cards, face ~= "" and face or nil
  end

  local function answer(row)
    local api, cards, face = api_of(row), cards_and_face(row.cards)
    local last
    if row.last ~= "-" then
      local last_cards, last_face = cards_and_face(row.last)
      last = support.copy(assert(api.check(last_cards, last_cards, nil, last_face)))
    end
    if row.question == "count" then
      return tostring(#api.moves(cards, last))
    end
    return api.classify(cards) and api.check(cards, cards, last, face) and "yes" or "no"
  end

  it("gets every answer", function()
    for _, row in ipairs(support.rows "variants.tsv") do
      assert.equal(row.answer, answer(row), table.concat({ row.variant, row.wild, row.cards, row.last }, " "))
    end
  end)
end)

describe("with", function()
  local function rules_of(api)
    return api.game():view(1).rules
  end

  it("refuses what the variant does not have", function()
    for message, options in pairs {
      ['options.variant: expected one of "standard", "wild"'] = { variant = "laizi" },
      ["options.rules: long_bombs is not a rule of the variant standard"] = { rules = { long_bombs = true } },
      ["chain_bombs is not a rule of the variant wild"] = { variant = "wild", rules = "chain_bombs" },
      ["bomb_limit is not a rule"] = { variant = "double_wild", rules = "bomb_limit" },
      ["rocket_limit is not a rule"] = { variant = "two_players", rules = { rocket_limit = 4 } },
      ["rocket_limit: expected an integer from 4 to 12"] = { variant = "wild", rules = { rocket_limit = 3 } },
      ["rocket_limit must be 4 to 12"] = { variant = "wild", rules = "rocket_limit=x" },
      ["options.wild: the variant standard has no wild rank"] = { wild = "7" },
      ["options.wild: the variant wild has one wild rank"] = { variant = "wild", wild = "78" },
      ["one wild rank, from 3 to 2"] = { variant = "wild", wild = "R" },
      ["two different wild ranks"] = { variant = "double_wild", wild = "77" },
      ["double_wild has two different"] = { variant = "double_wild", wild = "7" },
      ["options.wild: expected cards"] = { variant = "wild", wild = 7 },
    } do
      raises(message, ddz.with, options)
    end
  end)

  it("keeps what still fits", function()
    local long = sevens.with { rules = { long_bombs = true, no_four_two = true, rocket_limit = 4 } }
    assert.equal("no_four_two,long_bombs,rocket_limit=4", rules_of(long))
    assert.equal("33333", long.with({ language = "zh", variant = "wild" }).classify("33337").face)
    assert.equal("8888", long.with({ rules = "douzero" }).classify("7888").face)
    assert.equal("no_four_two,long_bombs", rules_of(long.with { rules = { rocket_limit = false } }))
    assert.equal("tournament,rocket_limit=4", rules_of(long.with { variant = "four_players" }))
    assert.equal("no_four_two", rules_of(long.with { variant = "standard" }))
    assert.same(ddz.classify "7888", long.with({ variant = "standard" }).classify "7888")
    raises("needs the deal's wild ranks", long.with({ variant = "double_wild" }).classify, "3")
  end)

  it("takes wild ranks in any form of cards", function()
    for _, cards in ipairs { "９, ♠7", { 0x19, 0x07 }, ddz.hand "79", support.proxy { 0x09, 0x37 } } do
      assert.equal("3333", both.with({ ids = "hex", wild = cards }).classify("3379").face)
    end
  end)
end)

describe("a call that a variant lacks", function()
  it("is an error", function()
    for _, call in ipairs { "classify", "readings", "describe", "beats", "moves", "hints", "double" } do
      raises(call .. ": the variant wild needs the deal's wild ranks", wild[call], "33")
    end
    raises("check: the variant wild needs", wild.check, "33", "33")
    for _, api in ipairs { sevens, both, two, four } do
      raises("value: is only for the standard game, not", api.value, "55")
      raises("split: is only for the standard game, not", api.hand("55").split, api.hand "55")
      raises("solve: is only for the standard game, not", api.solve, { hands = { "5", "6" } })
      raises('"classic" plays only the standard game', api.choose, { hand = "55", level = "classic" })
      local game = api.game()
      raises('"classic" plays only the standard game', game.robot, game, 1, { level = "classic" })
      raises('"classic" plays only the standard game', ddz.act, game:view(1), { level = "classic" })
      raises('"classic" plays only the standard game', ddz.review, game, { level = "classic" })
    end
  end)
end)

describe("wild cards", function()
  it("give groups a face, and bombs a grade", function()
    assert.same({
      { kind = "bomb", rank = 8, length = 1, size = 4, value = 12, face = "8888", grade = "soft" },
      { kind = "trio_single", rank = 8, length = 1, size = 4, value = -2, face = "7888" },
    }, sevens.readings "8887")
    assert.same(ddz.check("3", "", "4"), sevens.check("3", "", "4", ""))
    assert.equal("hard", sevens.hand("3333"):classify().grade)
  end)

  it("are declared by a group or by a face in any form", function()
    local hex = sevens.with { ids = "hex" }
    local straight = { kind = "straight", rank = 11, length = 5 }
    local ids = { 0x07, 0x08, 0x09, 0x0A, 0x0B }
    for _, declared in ipairs { straight, "7 8 9 10 j", ids, ddz.hand "789TJ", { face = "789TJ" } } do
      assert.equal(11, hex.check(ids, ids, nil, declared).rank)
    end
    assert.equal(12, hex.check(ids, ids).rank)
    assert.equal("soft", hex.check("7888", "7888", nil, { 0x08, 0x08, 0x08, 0x08 }).grade)
    assert.equal("soft", hex.check("7888", "7888", nil, { kind = "bomb", rank = 8, grade = "soft" }).grade)
    assert.equal(12, both.check("333377779999", "333377779999", nil, ("3"):rep(12)).size)
  end)

  it("take, of a face's readings, one that beats the last play", function()
    local api, cards = sevens.with { rules = "douzero" }, "444555666777"
    local last = { kind = "plane_singles", rank = 5, length = 3 }
    assert.equal("plane", api.check(cards, cards, nil, cards).kind)
    assert.equal("plane_singles", api.check(cards, cards, last, cards).kind)
  end)

  it("refuse a face that the cards cannot show, or that is not cards", function()
    refused("not_a_group", sevens.check("7888", "7888", nil, "9999"))
    refused("not_held", sevens.check("888", "7888", nil, "9999"))
    refused("too_low", sevens.check("789TJ", "789TJ", "89TJQ", "789TJ"))
    assert.equal("declared: '?' is not a card", refused("bad_card", sevens.check("78", "78", nil, "8?")))
    assert.matches("a face shows at most 12", refused("bad_card", both.check("78", "78", nil, ("8"):rep(13))))
    raises("declared: expected cards", sevens.check, "78", "78", nil, true)
    raises("declared: expected a group", ddz.check, "88", "88", nil, "88")
  end)

  it("need a bomb's grade or its cards in the play to beat", function()
    assert.is_true(sevens.beats("3333", { kind = "bomb", rank = 8, grade = "soft" }))
    assert.is_false(sevens.beats("3333", { kind = "bomb", rank = 8, grade = "hard" }))
    assert.is_true(sevens.beats("3333", { kind = "bomb", rank = 8, cards = "7888" }))
    assert.is_false(sevens.beats("3999", { cards = "7888", face = "8888" }))
    assert.is_true(sevens.beats("3999", { cards = "7888", face = "7888" }))
    raises('last.grade: expected one of "soft"', sevens.beats, "3333", { kind = "bomb", rank = 8 })
    raises("last.size: expected an integer", sevens.beats, "3333", { kind = "bomb", rank = 8, size = 5 })
    raises("7888 is no play with the face 9999", sevens.beats, "3333", { cards = "7888", face = "9999" })
  end)

  it("compare and name groups without the wild ranks", function()
    assert.is_true(wild.beats(sevens.classify "3333", sevens.classify "2227"))
    assert.equal("soft bomb", wild.describe(sevens.classify "2227"))
  end)

  it("have the plays of no more than a hand listed", function()
    local cards = "3333444455556666777788"
    raises("moves: hand: a hand has at most 20 cards, not 22", sevens.moves, cards)
    raises("hints: hand: a hand has at most 20 cards, not 22", sevens.hints, cards)
  end)
end)

describe("describe", function()
  it("names the variants' bombs", function()
    for _, case in ipairs {
      { both, "3337", "soft bomb", "软炸" },
      { both, "3333", "hard bomb", "硬炸" },
      { both, "7799", "bomb of mixed wild cards", "混癞子炸" },
      { both, "7777", "bomb of wild cards", "纯癞子炸" },
      { both, "33337", "long bomb", "长炸" },
      { both, "BR", "rocket", "王炸" },
      { both, "37", "pair", "对子" },
      { four, "3333", "bomb", "炸弹" },
      { four, "333333", "bomb of six", "六张炸弹" },
      { four, "BBRR", "rocket of four jokers", "天王炸" },
    } do
      local api, cards, english, chinese = support.unpack(case)
      assert.equal(english, api.describe(cards))
      assert.equal(chinese, api.with({ language = "zh" }).describe(api.classify(cards)))
    end
  end)
end)

describe("the short deck", function()
  it("has no threes or fours", function()
    assert.equal(9794, #two.moves(("56789TJQKA2"):rep(4) .. "BR"))
    assert.matches("the deck for two players has 0", refused("bad_card", two.classify "44"))
    assert.equal("二人斗地主没有3", refused("bad_card", two.with({ language = "zh" }).classify { 3 }))
    raises("hand: too many cards of rank 3", two.moves, ddz.hand "3")
    raises("no single has that rank", two.beats, "5", { kind = "single", rank = 4 })
  end)
end)

describe("two decks", function()
  local hex = four.with { ids = "hex" }
  local numbered = {}
  for index = 0, 53 do
    local rank = index < 52 and math.floor(index / 4) + 3 or index - 36
    numbered[index], numbered[100 + index] = rank, rank
  end
  local apart = four.with { ids = numbered }

  it("have eight of a rank, and four jokers", function()
    assert.equal(9079, #four.moves(("3456789TJQKA2"):rep(8) .. "BBRR"))
    assert.matches("two decks have 8", refused("bad_card", four.classify(("3"):rep(9))))
    assert.equal("两副牌只有2张大王", refused("bad_card", four.with({ language = "zh" }).classify { 17, 17, 17 }))
    assert.is_false(four.beats("2222", support.copy(four.classify "33333")))
    assert.is_true(four.beats("4444", { kind = "bomb", rank = 3 }))
    raises("hand: too many cards of rank 3: one deck has 4", ddz.moves, four.hand "33333")
  end)

  it("may have each id twice", function()
    assert.same({ { 0x03, 0x03 } }, { hex.moves({ 0x03, 0x03 })[2] })
    assert.equal("pair", hex.check({ 0x03, 0x13, 0x03 }, { 0x03, 0x03 }).kind)
    refused("not_held", hex.check({ 0x03, 0x13 }, { 0x03, 0x03 }))
    assert.matches("comes more than twice", refused("bad_card", hex.classify { 0x03, 0x03, 0x03 }))

    local hand = hex.hand { 0x03, 0x13, 0x03 }
    assert.is_true(hand:remove({ 0x03 }):has { 0x03 })
    assert.is_true(hand == hex.hand { 0x13, 0x03 })
    assert.same({ 0x03, 0x13, 0x03 }, hand:add({ 0x03 }):cards())
    raises("two decks do not have those cards", hand.add, hand, { 0x03 })
    assert.equal(8, #hand:add "33333")
    assert.same({}, hand:remove(hand):cards())
  end)

  it("may number the second deck apart", function()
    assert.same({ 52, 152, 53, 153 }, apart.moves({ 153, 52, 53, 152 }, "3333")[1])
    refused("not_held", apart.check({ 0 }, { 100 }))
    assert.matches("is repeated", refused("bad_card", apart.classify { 0, 0 }))
    raises("options.ids: too many entries: the limit is 54", ddz.with, { ids = numbered })

    local one_deck = apart.with { variant = "standard" }
    assert.equal("pair", one_deck.classify({ 0, 1 }).kind)
    assert.matches("is of the second deck", refused("bad_card", one_deck.classify { 100 }))
  end)
end)
