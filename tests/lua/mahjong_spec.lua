local support = require "support"
local mahjong = require "qipai.mahjong"

local raises = support.raises
local HAND = "2W5T7B9W4B"

local state = 1

--- Four tiles each, from a generator that is the same on every Lua.
local function random_game()
  local tiles = {}
  for count = 1, 27 do
    state = state * 16807 % 2147483647
    local suit = count % 3 + 1
    table.insert(tiles, state % count + 1, math.ceil(count / 3) .. ("WTB"):sub(suit, suit))
  end
  local all = table.concat(tiles)
  return { chen = all:sub(1, 8), lu = all:sub(9, 16), pile = all:sub(17) }
end

--- Where `tile` stands, or would stand, in the ascending row of `tiles`.
local function place_among(tiles, tile)
  local function order(text)
    return 3 * tonumber(text:sub(1, 1)) + ("WTB"):find(text:sub(2))
  end
  local place = 1
  for each in tiles:gmatch ".." do
    place = place + (order(each) < order(tile) and 1 or 0)
  end
  return place
end

local function first_view(hand, opponent)
  local row = {}
  for tile in opponent:gmatch ".." do
    row[place_among(opponent, tile)] = { tile = tile:sub(2), missed = "" }
  end
  return { hand = hand, row = row, named = "" }
end

--- Tells both views that the owner of `own` drew `tile`, and returns its place in `other`.
local function draw(own, other, tile)
  local slot = { tile = tile:sub(2), missed = "", drawn_after = #other.named / 2 }
  table.insert(other.row, place_among(own.hand, tile), slot)
  own.hand = own.hand .. tile
  return slot
end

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
    assert.same({
      player = "L", drew = "2W", place = 3, could_be = "9B", target = "9B", guess = "9B", hit = true,
      opened = "9B",
    }, outcome.turns[2])
    assert.same({ false, "4T" }, { outcome.turns[3].hit, outcome.turns[3].opened })
  end)

  it("plays on when the pile has run out", function()
    local outcome, guesses = mahjong.play { chen = "3B6T", lu = "9T3T", pile = "1B1T" }, {}
    for number, turn in ipairs(outcome.turns) do
      guesses[number] = turn.guess
    end
    assert.equal("8T 4T 7T 5T 3T 6T 9T", table.concat(guesses, " "))
    assert.same({ "C", 1 }, { outcome.winner, outcome.hidden })
  end)

  it("plays without a pile", function()
    for _, game in ipairs { { chen = "1W", lu = "2W" }, { chen = "1W", lu = "2W", pile = "" } } do
      local outcome = mahjong.play(game)
      assert.same({ "L", 1 }, { outcome.winner, outcome.hidden })
      assert.is_nil(outcome.turns[1].opened)
    end
  end)

  it("wins 88% of 10,000 deals by the odds, from either seat", function()
    local wins = { C = 0, L = 0 }
    for _ = 1, 10000 do
      local game = random_game()
      for player, count in pairs(wins) do
        game.by_odds = player
        wins[player] = count + (mahjong.play(game).winner == player and 1 or 0)
      end
    end
    assert.is_true(wins.C >= 8800 and wins.L >= 8800, wins.C .. " and " .. wins.L)
  end)

  it("plays by the odds just as `guess` does from the player's own view", function()
    for _ = 1, 100 do
      local game = random_game()
      game.by_odds = "both"
      local views = { C = first_view(game.chen, game.lu), L = first_view(game.lu, game.chen) }
      for _, turn in ipairs(mahjong.play(game).turns) do
        local own, other = views[turn.player], views[turn.player == "C" and "L" or "C"]
        local drawn = turn.drew and draw(own, other, turn.drew)
        local best = mahjong.guess(own)
        assert.same({ turn.place, turn.guess }, { best.place, best.tile })
        local slot = own.row[turn.place]
        other.named = other.named .. turn.guess
        if turn.hit then
          slot.tile = turn.guess
        else
          slot.missed = slot.missed .. turn.guess
          if drawn then
            drawn.tile = turn.drew
          end
        end
      end
    end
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
    raises("contradicts itself: no tile fits place 2", mahjong.odds, { hand = "1W", row = "9B W" })
    raises("unless the opponent bluffs", mahjong.guess, { hand = "1W", row = "8B B", named = "9B" })
    raises("view: the row has no hidden tile", mahjong.guess, { hand = "1W", row = "9B" })
    raises("view: unknown field", mahjong.guess, { hand = "1W", row = "B", bluffs = true })
  end)
end)
