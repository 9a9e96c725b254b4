local ddz = require "qipai.doudizhu"
local support = require "support"
local raises, refused, split = support.raises, support.refused, support.split

local LETTERS = "3456789TJQKA2BR"
local SWITCHES = split("distinct_kickers rocket_kickers body_kickers bomb_kickers "
  .. "adjacent_trio_kickers bare_trio_last_only no_trio_single no_trio_pair no_four_two", " ")

--- A group as cases.tsv writes it: the shape, a chain's length, and the lowest rank of the body.
local function label(group)
  if group.kind == "rocket" then
    return "rocket"
  end
  local lowest = group.rank - group.length - 1
  local shape = group.kind == "pair_chain" and "pairs" or group.kind
  return ("%s%s:%s"):format(shape, group.length > 1 and group.length or "", LETTERS:sub(lowest, lowest))
end

local function answer(api, row)
  if row.op == "beats" then
    return tostring(api.beats(support.unpack(split(row.arguments, " "))))
  end
  local readings = api.readings(row.arguments)
  assert.same(readings[1], (api.classify(row.arguments)))
  for at, group in ipairs(readings) do
    readings[at] = label(group)
  end
  return readings[1] and table.concat(readings, " or ") or "invalid"
end

--- The answer that a row's variant states; those in words have their own specs below.
local function stated(row, words)
  if words:find "only" then
    return row.expected
  end
  return (words:gsub("^also", row.expected .. " or"):gsub(" and ", " or "))
end

describe("cases.tsv", function()
  for _, row in ipairs(support.rows "cases.tsv") do
    if row.op ~= "choose" and row.variant ~= "wild_cards" then
      it(row.op .. " " .. row.arguments, function()
        assert.equal(row.expected, answer(ddz, row))
        for variant in row.variant:gmatch "[^;]+" do
          local names, words = variant:match "^ ?(.-): (.*)"
          local rules = {}
          for _, switch in ipairs(SWITCHES) do
            rules[switch] = names and names:find(switch) and true or nil
          end
          if next(rules) then
            assert.equal(stated(row, words), answer(ddz.with { rules = rules }, row))
          end
        end
      end)
    end
  end

  it("allows a bare trio only as the last play, if so switched", function()
    local api = ddz.with { rules = { bare_trio_last_only = true } }
    refused("not_a_group", api.check("3334", "333"))
    assert.equal("trio", api.check("333", "333").kind)
  end)

  it("holds the next player to the declared reading", function()
    local api = ddz.with { rules = { adjacent_trio_kickers = true } }
    local cards = "333444555666"
    local declared = api.check(cards, cards, nil, { kind = "plane_singles", rank = 6, length = 3 })
    assert.same(api.readings(cards)[2], declared)
    assert.is_true(api.beats("555666777999", declared))
    assert.is_false(api.beats("555666777999", cards))
    refused("not_a_group", api.check(cards, cards, nil, { kind = "bomb", rank = 3 }))
  end)
end)

describe("the rules", function()
  it("describe a group", function()
    local plane = ddz.classify "44455566KK"
    assert.same({ kind = "plane_pairs", rank = 5, length = 2, size = 10, value = 1 }, plane)
    assert.same({ kind = "rocket", rank = 17, length = 2, size = 2, value = 20 }, ddz.classify "RB")
    refused("not_a_group", ddz.classify "")
  end)

  it("give each refusal its code", function()
    refused("bad_card", ddz.check("34", "3?"))
    refused("not_held", ddz.check("34", "33"))
    refused("not_a_group", ddz.check("3445679", "45679", "34567"))
    refused("different_shape", ddz.check("44", "44", "3"))
    refused("too_low", ddz.check("34", "3", "3"))
    refused("must_lead", ddz.check("34", "pass"))
    refused("must_lead", ddz.check("34", {}, ""))
  end)

  it("check plain text as they check a Hand", function()
    local hand, plays = "33334445556BR", ddz.moves "333344455567BR"
    plays[#plays + 1], plays[#plays + 2], plays[#plays + 3] = "", "34", "2"
    for _, api in ipairs { ddz, ddz.with { rules = { bare_trio_last_only = true, body_kickers = true } } } do
      for _, last in ipairs { "", "4", "3335", "33344456", "4444" } do
        for _, cards in ipairs(plays) do
          assert.same({ api.hand(hand):check(cards, last) }, { api.check(hand, cards, last) })
        end
      end
    end
    assert.equal("single", ddz.with({ letters = { BJ = "B" } }).check("JB", "BJ").kind)
  end)

  it("accept a pass with a true value", function()
    assert.same({ kind = "pass", rank = 0, length = 0, size = 0, value = 0 }, ddz.check("34", "", "5"))
  end)

  it("take the play to beat as cards or as a group", function()
    for _, last in ipairs { "44", { 4, 4 }, ddz.hand "44", ddz.classify "44", { kind = "pair", rank = 4 } } do
      assert.same({ "55", "BR" }, ddz.moves("33556BR", last))
    end
    assert.is_true(ddz.beats(ddz.classify "55", "44"))
    assert.is_true(ddz.beats("55"))
    assert.is_false(ddz.beats("56"))
    raises("last: 34 is not a play", ddz.moves, "55", "34")
    raises("last: no straight has that rank", ddz.moves, "55", { kind = "straight", rank = 15, length = 5 })
    raises("last.length", ddz.moves, "55", { kind = "straight", rank = 9 })
  end)

  it("have 27,471 plays", function()
    assert.equal(27471, #ddz.moves(LETTERS:sub(1, 13):rep(4) .. "BR"))
  end)

  it("hint one choice of kickers for each body, bombs last", function()
    local hints = ddz.hints("34555777799", "3336")
    assert.equal(3, #hints)
    assert.equal(5, ddz.classify(hints[1]).rank)
    assert.equal("7777", hints[3])
    assert.same({}, ddz.hints("345", "2"))
  end)
end)

describe("split", function()
  it("gives the best plays, their value and the score", function()
    local best = ddz.split "3456789TTTKK"
    local value = 0
    for _, play in ipairs(best.plays) do
      value = value + ddz.classify(play).value
    end
    table.sort(best.plays)
    assert.same({ plays = { "3456789", "TTTKK" }, value = value, score = value - 14 }, best)
  end)

  it("goes by score or by fewest plays", function()
    assert.equal(2, #ddz.split("KK2222").plays)
    assert.same({ "KK2222" }, ddz.split("KK2222", { by = "plays" }).plays)
    raises('options.by: expected one of "score", "plays"', ddz.split, "3", { by = "luck" })
  end)

  it("uses each id once", function()
    local hand = { 0x03, 0x04, 0x05, 0x06, 0x07, 0x17, 0x08, 0x09, 0x0A, 0x0B }
    local hex = ddz.with { ids = "hex" }
    local rest, plays = hex.hand(hand), hex.split(hand).plays
    assert.equal(2, #plays)
    assert.equal(0, #rest:remove(plays[1]):remove(plays[2]))
  end)
end)
