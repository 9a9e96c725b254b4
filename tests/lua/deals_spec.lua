local ddz = require "qipai.doudizhu"
local support = require "support"

local HANDS = { "33344455566678999", "3456777888TTTTJJJ", "9JQQQQKKKKAAAA222" }

local function given(fields)
  for player, hand in ipairs(HANDS) do
    fields[player] = hand
  end
  return fields
end

describe("shuffle", function()
  it("is a degree, of which true is 1 and false a third", function()
    local function saved(shuffle)
      return ddz.game({ seed = 7, shuffle = shuffle }):save()
    end
    assert.equal(saved(true), saved(1))
    assert.equal(saved(false), saved(1 / 3))
    assert.equal("333348QQQQKK2222R", ddz.game({ seed = 7, shuffle = false }):view(1).hand)
    for _, bad in ipairs { -0.1, 1.5, 0 / 0, "0.5", {} } do
      support.raises("options.shuffle: expected a boolean, or a number from 0 to 1", saved, bad)
    end
  end)

  it("is in every view of a game that knows it, also after loading", function()
    assert.equal(1, ddz.game():view("spectator").shuffle)
    assert.equal(0.7, ddz.load(ddz.game({ shuffle = 0.7 }):save()):view(2).shuffle)
    assert.equal(0, ddz.game({ deal = given { shuffle = 0 } }):view(1).shuffle)
    assert.is_nil(ddz.game({ deal = given {} }):view(1).shuffle)
  end)

  it("is read back from a view", function()
    for _, bidding in ipairs { "points", "none" } do
      local view = ddz.game({ bidding = bidding, shuffle = false }):view(1)
      assert.is_not_nil(ddz.act(view))
      view.shuffle = 2
      support.raises("view.shuffle: expected a boolean", ddz.act, view)
    end
  end)
end)

local VARIANTS = { "standard", "wild", "double_wild", "two_players", "four_players" }
local KEY = ("0123456789abcdef"):rep(4)
local RANKS = "3456789TJQKA2BR"

--- An API whose id for a card is ten times its rank's place in `RANKS`, plus its copy.
local function with_copies(variant)
  local ids = {}
  for rank = 1, #RANKS do
    for copy = 0, (rank > 13 and 1 or 4) * (variant == "four_players" and 2 or 1) - 1 do
      ids[10 * rank + copy] = RANKS:sub(rank, rank)
    end
  end
  return ddz.with { variant = variant, ids = ids }
end

local function as_the_verifier_prints(name, ids)
  local ranks, copies = "", ""
  for _, id in ipairs(ids) do
    local rank = math.floor(id / 10)
    ranks, copies = ranks .. RANKS:sub(rank, rank), copies .. " " .. id % 10
  end
  return ("%s %s copies%s"):format(name, ranks, copies)
end

describe("a keyed deal", function()
  it("is what the verifier in the docs says, in every variant", function()
    local docs, path = assert(io.open "docs/deals.md"), os.tmpname()
    local script = assert(io.open(path, "w"))
    script:write((docs:read("*a"):match "```python\n(.-)```"))
    script:close()
    docs:close()
    for at, variant in ipairs(VARIANTS) do
      for redeals, shuffle in pairs { [0] = 1, ({ 1 / 3, 0, 0.75, 0.0005, 0.5 })[at] } do
        local key, commitment = ddz.key()
        local salt, api = "甲:\255|" .. at, with_copies(variant)
        local options = { key = key, salt = salt, shuffle = shuffle, redeals = redeals }
        local deal = api.deal(options)
        options.first = "drawn"
        local game = api.game(options)
        local lines = { "commitment " .. commitment }
        for player, hand in ipairs(deal) do
          assert.same(hand, game:view(player).hand)
          lines[#lines + 1] = as_the_verifier_prints(player, hand)
        end
        lines[#lines + 1] = as_the_verifier_prints("bottom", deal.bottom)
        lines[#lines + 1] = ("wild %s\nfirst %d\n"):format(deal.wild or "", game:turn())
        assert.equal(game:save(), api.game({ deal = deal, first = game:turn() }):save())

        local command = ("python3 %s %s '%s' %s %s %d"):format(path, key, salt, variant, shuffle, redeals)
        local verifier = assert(io.popen(command))
        assert.equal(table.concat(lines, "\n"), verifier:read "*a", command)
        verifier:close()
      end
    end
    os.remove(path)
  end)

  it("changes with the key, the salt and each redeal", function()
    local seen = {}
    for _, options in ipairs {
      { key = KEY }, { key = KEY .. "0" }, { key = ddz.key() }, { key = ddz.key() },
      { key = KEY, salt = "\0" }, { key = KEY, salt = "0" }, { key = KEY, redeals = 1 },
    } do
      local saved = ddz.game(options):save()
      assert.is_nil(seen[saved])
      seen[saved] = true
    end
    assert.is_true(seen[ddz.game({ key = KEY, salt = "", redeals = 0 }):save()])
  end)

  it("leaves nothing of the key in the game", function()
    local api = ddz.with { ids = "hex" }
    local keyed, same_cards = api.game { key = KEY }, api.game { deal = api.deal { key = KEY } }
    assert.equal(same_cards:save(), keyed:save())
    assert.same(same_cards:events "all", keyed:events "all")
    assert.same(same_cards:view(1), keyed:view(1))
  end)

  it("refuses bad options, and quotes no key", function()
    for message, options in pairs {
      ["options.key: 31 bytes are too short to be secret: a key has at least 32"] = { key = KEY:sub(1, 31) },
      ["options.key: 1088 bytes are too long: the limit is 1024"] = { key = KEY:rep(17) },
      ["options.key: expected a string"] = { key = 12345 },
      ["options.salt: expected a string"] = { key = KEY, salt = {} },
      ["options.salt: 65537 bytes are too long"] = { key = KEY, salt = ("s"):rep(65537) },
      ["options.salt: has no effect without `key`"] = { salt = "s" },
      ["options.redeals: has no effect without `key`"] = { seed = 1, redeals = 1 },
      ["options.redeals: expected an integer from 0"] = { key = KEY, redeals = -1 },
      ["options.seed: cannot be given together with `key`"] = { key = KEY, seed = 1 },
    } do
      for _, call in ipairs { ddz.game, ddz.deal } do
        support.raises(message, call, options)
        assert.is_nil(select(2, pcall(call, options)):find "0123")
      end
    end
    support.raises("options.key: cannot be given together with `deal`", ddz.game, { key = KEY, deal = HANDS })
  end)
end)

describe("deal", function()
  it("gives the cards of the game with the same seed", function()
    for _, variant in ipairs(VARIANTS) do
      local api, options = ddz.with { variant = variant }, { seed = 5, shuffle = 0.5 }
      local direct = api.game { seed = 5, shuffle = 0.5, bidding = "none" }
      local by_deal = api.game { deal = support.proxy(api.deal(options)), bidding = "none" }
      assert.same(direct:events "all", by_deal:events "all")
      assert.same(direct:view(2), by_deal:view(2))
    end
  end)

  it("gives fixed cards to their players, by rank or by id", function()
    for _, variant in ipairs(VARIANTS) do
      local api = with_copies(variant)
      for seed = 1, 20 do
        local deal = api.deal { seed = seed, fixed = { "AAA", { 120, 150 }, bottom = "55" } }
        assert.is_true(api.hand(deal[1]):has "AAA" and api.hand(deal[2]):has { 120, 150 })
        assert.is_true(api.hand(deal.bottom):has "55")
        assert.same(deal[2], api.game({ deal = deal }):view(2).hand)
      end
    end
    assert.same(given { bottom = "2BR", shuffle = 1 }, ddz.deal { fixed = HANDS })
  end)

  it("takes wild ranks from its option, and a game's option overrides them", function()
    local api = ddz.with { variant = "double_wild" }
    local deal = api.deal { wild = "K4" }
    assert.equal("K4", api.game({ deal = deal, bidding = "none" }):view(1).wild)
    assert.equal("56", api.game({ deal = deal, wild = "56", bidding = "none" }):view(1).wild)
    support.raises("options.deal.wild", api.game, { deal = given { wild = "K" } })
    support.raises("options.deal.wild", ddz.game, { deal = given { wild = "K" } })
  end)

  it("refuses impossible fixed cards", function()
    for message, fixed in pairs {
      ["cards are dealt twice: 3"] = { "333", "33" },
      ["cards are dealt twice: 4"] = { { 0x04 }, bottom = { 0x04 } },
      ["player 2 is dealt only 17 cards, so 18 cannot be fixed"] = { [2] = "333344445555666677" },
      ["the bottom must be 3 cards, not 4"] = { bottom = "3456" },
      ["a deal has only three hands and `bottom`"] = { [4] = "3" },
      ["options.fixed: expected a table"] = "3",
    } do
      support.raises(message, ddz.with({ ids = "hex" }).deal, { fixed = fixed })
    end
    support.raises("options.fixed", ddz.with({ variant = "two_players" }).deal, { fixed = { "3" } })
  end)
end)

describe("rate", function()
  it("favours the player with the best cards, in every variant", function()
    for _, variant in ipairs(VARIANTS) do
      local api = ddz.with { variant = variant }
      local best = variant == "four_players" and "KKKKKKAAAAAAA22222222BBRR" or "JJJQQQKKKKAAA22BR"
      local deal = api.deal { seed = 4, fixed = { [2] = best } }
      local chances = api.rate(deal)
      assert.equal(#deal, #chances)
      assert.is_true(chances[2] > 0.7 and chances[2] < 1 and chances[1] > 0 and chances[1] < 0.3, variant)
    end
  end)

  it("needs a whole deal", function()
    support.raises("rate: deal: expected a table", ddz.rate)
    support.raises("deal: a deal needs three hands", ddz.rate, { HANDS[1] })
    support.raises("needs its `bottom`", ddz.rate, { HANDS[1] .. "2BR", HANDS[2], HANDS[3] })
    support.raises("deal: needs its `wild` ranks", ddz.with({ variant = "wild" }).rate, HANDS)
    assert.equal(3, #ddz.with({ variant = "wild", wild = "7" }).rate(HANDS))
  end)
end)
