local ddz = require "qipai.doudizhu"

-- Each habit, a pattern for the right answers, and a view.
local CASES = {
  { "passes a partner whose last card is about to go out", "",
    { hand = "TJK2", seat = "down", last = "5", last_by = "up", left = { landlord = 3, up = 1 },
      played = "333344445555666677778889999TTTJJJQQQKKAAA222BR" } },
  { "leads a card that its partner's last one must beat", "[3567]",
    { hand = "35566678TJA", seat = "down", left = { landlord = 3, up = 1 },
      played = "333444455677789999TTJJJQQQQKKKKAA2222BR" } },
  { "leads its pair at the landlord's last card", "33",
    { hand = "3345", seat = "down", left = { landlord = 1, up = 7 },
      played = "334556667778888999TTTTJJJJQQQQKKKKAAA222BR" } },
  { "leads its groups first at a peasant's last card", "..+",
    { hand = "367888TTJJQQKK", left = { down = 1, up = 16 }, played = "455666777999TJQKAAA22BR" } },
  { "does not split a pair that wins for sure", "TT",
    { hand = "8TT", left = { down = 1, up = 3 },
      played = "33334445556666777888999TTJJJJQQQQKKKKAAAA2222BR" } },
  { "does not pass an enemy who has one card", "A",
    { hand = "56A", last = "6", last_by = "down", left = { down = 1, up = 2 } } },
  { "goes out as a peasant, rather than keep a bomb for later", "4TTTT2",
    { hand = "4TTTT2", seat = "up", left = { landlord = 5, down = 15 } } },
  { "does not bomb its partner in the first trick", "",
    { hand = "44446677779JJ2222", history = { "333J", "999K" } } },
  { "bombs rather than pass into a certain loss", "BR",
    { hand = "55667JJQBR", last = "44QQQ", last_by = "down", left = { down = 1, up = 11 } } },
}

describe("a robot", function()
  for _, case in ipairs(CASES) do
    local habit, expected, view = case[1], "^" .. case[2] .. "$", case[3]
    it(habit, function()
      for _, goal in ipairs { "win", "score" } do
        for _, level in ipairs { "easy", "normal", "strong" } do
          for seed = 1, 5 do
            assert.matches(expected, ddz.choose(view, { level = level, goal = goal, seed = seed }))
          end
        end
        assert.matches(expected, ddz.analyse(view, { goal = goal })[1].cards)
      end
    end)
  end

  it("gives a certain loss no chance, and its exact cost", function()
    local wild = ddz.with { variant = "wild", wild = "3" }
    local view = { hand = "48A2BR", last = "JJJ6", last_by = "down", left = { down = 1, up = 8 } }
    local figures = {}
    for _, goal in ipairs { "win", "score" } do
      figures[goal] = {}
      for _, candidate in ipairs(wild.analyse(view, { goal = goal })) do
        figures[goal][candidate.cards] = { candidate.win, candidate.score }
      end
    end
    assert.same({ 0, -1 }, figures.score[""])
    assert.same(figures.win, figures.score)
  end)

  it("keeps the higher card for last", function()
    local view = { hand = "3555R", seat = "down", left = { landlord = 6, up = 8 },
      played = "34445666778888999TTTJJJQQKKKKAAA222" }
    assert.is_not.equal("555R", ddz.choose(view))
  end)
end)
