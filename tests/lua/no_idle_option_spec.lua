-- Every switch, option of a room and field of `declared` is an error, or else changes something.
-- The names come from the module, so a new one fails here until a game below shows its effect.
local ddz = require "qipai.doudizhu"
local support = require "support"
local raises = support.raises

local ODD, IDLE = { odd = true }, { level = "idle" }
local RANKS = "3456789TJQKA2"
local VARIANTS = {
  { name = "standard", ranks = RANKS, decks = 1, players = 3, more_bombs = "chain_bombs" },
  { name = "wild", ranks = RANKS, decks = 1, players = 3, wild = "3", more_bombs = "long_bombs" },
  { name = "double_wild", ranks = RANKS, decks = 1, players = 3, wild = "34" },
  { name = "two_players", ranks = RANKS:sub(3), decks = 1, players = 2, more_bombs = "chain_bombs" },
  { name = "four_players", ranks = RANKS, decks = 2, players = 4 },
}

--- The fields that the error for an unknown one lists.
local function names(call, ...)
  local found = {}
  for name in select(2, pcall(call, ...)):match("the fields are (.*)"):gmatch "[%w_]+" do
    found[#found + 1] = name
  end
  return found
end

local function show(value)
  if type(value) ~= "table" then
    return tostring(value)
  end
  local entries = {}
  for key, item in pairs(value) do
    entries[#entries + 1] = key .. "=" .. show(item)
  end
  table.sort(entries)
  return "{" .. table.concat(entries, ",") .. "}"
end

--- A deal in which player 1 has the `leads` and the weakest cards; nil if the deck lacks them.
local function deal_for(variant, leads, bottom)
  local rest = variant.ranks:gsub(".", ("%0"):rep(4 * variant.decks)) .. ("BR"):rep(variant.decks)
  local held = table.concat(leads)
  for card in (held .. bottom):gmatch "." do
    if not rest:find(card) then
      return nil
    end
    rest = rest:gsub(card, "", 1)
  end
  local size, deal = variant.decks == 2 and 25 or 17, {}
  rest = held .. rest
  for player = 1, variant.players do
    deal[player], rest = rest:sub(1, size), rest:sub(size + 1)
  end
  deal.bottom = variant.decks == 2 and rest .. bottom or bottom
  return deal
end

--- Acts for the player whose turn it is, unless the scene has nothing for them. Player 1 bids, shows and
--- makes the scene's leads. Nobody beats those but the scene's `winner`, with the highest card.
local function act(scene, game, leads)
  local player, phase = game:turn(), game:phase()
  if phase == "bidding" then
    local view, choices = game:view(player), game:choices(player)
    local says_yes = not scene.all_pass and (player == 1 or view.bidding == "rob" and #view.bids < 3)
    return game:act(player, choices[says_yes and math.min(2, #choices) or 1])
  elseif phase == "doubling" then
    return game:double(player, false)
  elseif player == scene.winner then
    return game:play(player, game:view(player).hand:sub(-1))
  end
  return game:play(player, "pass") or game:show(player)
    or leads[1] and game:play(player, table.remove(leads, 1))
end

--- All that happens in a scene, without the views' echo of the options; nil if they are an error.
local function story(api, room, scene)
  local options = support.copy(scene.options)
  for name, value in pairs(room) do
    options[name] = value
  end
  local is_room, game = pcall(api.game, options)
  if not is_room then
    assert.matches("options[.:]", game)
    return nil
  end
  local leads, told, has_led = support.copy(scene.leads or {}), {}, false
  while game:turn() do
    local player = game:turn()
    if not has_led then
      local view = game:view(1)
      told[#told + 1] = show { view.hand, view.wild, view.players, game:choices(1), game:choices(2), player }
    end
    local made = act(scene, game, leads) or assert(game:act(player, game:robot(player, IDLE)))
    has_led = has_led or made ~= true
  end
  return table.concat(told) .. show(game:result().scores)
end

local function scenes_of(variant)
  local scenes = { { options = { seed = 1 } }, { options = { seed = 1, shown = { 1 } } } }
  scenes[3] = { options = { seed = 1 }, all_pass = true }
  local function add(leads, bottom, winner)
    local deal = deal_for(variant, leads, bottom)
    scenes[#scenes + 1] = deal and { options = { deal = deal }, leads = leads, winner = winner }
  end
  add({ "5555", "7777" }, "9JK")
  add({ "5" }, "9JK", 2)
  for _, lead in ipairs { "BR", "BBRR", "3555", "3333", "3344", "35555", "555555", "555566667777" } do
    add({ lead }, "9JK")
  end
  for _, bottom in ipairs { "9BR", "9JR", "999", "9TJ", "99K", "68T" } do
    add({}, bottom)
  end
  -- This one's bottom is of one suit.
  scenes[#scenes + 1] = { options = { seed = variant.players == 2 and 18 or 14 } }
  return scenes
end

local stories = {}

local function remembered_story(api, room, scene)
  local key = tostring(api) .. show(room) .. tostring(scene)
  stories[key] = stories[key] or story(api, room, scene)
  return stories[key]
end

--- Whether `changed` differs from `room` in some scene; nil if it is an error in all. The scene that
--- shows a difference moves to the front, as it is likely to show one in the next room too.
local function has_effect(api, room, changed_api, changed, scenes)
  local verdict = nil
  for at, scene in ipairs(scenes) do
    local told = story(changed_api, changed, scene)
    if told and told ~= remembered_story(api, room, scene) then
      table.insert(scenes, 1, table.remove(scenes, at))
      return true
    end
    if told then
      verdict = false
    end
  end
  return verdict
end

--- `room` with `value` at the end of `path`.
local function with_option(room, path, value)
  local copy = support.copy(room)
  local owner = copy
  for at = 1, #path - 1 do
    owner[path[at]] = owner[path[at]] or {}
    owner = owner[path[at]]
  end
  owner[path[#path]] = value
  return copy
end

--- A value other than the default for an option. Any that is not listed is a factor.
local function sample(variant, name)
  local value = ({
    seed = 2, deal = deal_for(variant, {}, "QQQ"), shuffle = false,
    wild = variant.name == "double_wild" and "9T" or "9",
    must_bid = true, first = 2, force_landlord = true, doubling = true, showing = true, shown = { 2 },
    scoring = { base = 2 }, purses = { 0, support.unpack({ {}, {}, {} }, 1, variant.players - 1) },
    ["doubling.factors"] = { 3 }, ["doubling.together"] = true, ["doubling.redouble"] = true,
    ["doubling.before_bottom"] = true, key = ("k"):rep(32),
    ["scoring.cap"] = 1, ["scoring.bomb_cap"] = 1, ["scoring.combine"] = "add", ["scoring.bottom"] = true,
  })[name]
  return value == nil and 7 or value
end

local function option_paths()
  local paths = {}
  for _, parents in ipairs { {}, { "doubling" }, { "scoring" }, { "scoring", "bottom" } } do
    local odd = #parents == 0 and ODD or with_option({}, parents, ODD)
    for _, name in ipairs(names(ddz.game, odd)) do
      local path = support.copy(parents)
      path[#path + 1] = name
      paths[#paths + 1] = name ~= "bidding" and path or nil
    end
  end
  return paths
end

--- What the rules make of cards that some switch changes.
local function verdicts(api)
  local found = {}
  for cards in ([[555 5556 55566 555567 55566677 8888BR 555666BBRR 55556667 7777788899 5555777888999TTT
    5556667777 555666777888 55556666 35555]]):gmatch "%S+" do
    local is_cards, readings = pcall(api.readings, cards)
    found[cards] = is_cards and { readings, (api.check(cards .. "A", cards)) }
  end
  for _, pair in ipairs { { "35555", "BR" }, { "55555", "BBRR" } } do
    found[pair[2]] = select(2, pcall(api.beats, pair[1], pair[2])) == true
  end
  return show(found)
end

for _, variant in ipairs(VARIANTS) do
  local plain = ddz.with { variant = variant.name, wild = variant.wild, ids = "classic" }
  local with_more_bombs, scenes = plain.with { rules = variant.more_bombs }, scenes_of(variant)
  local biddings = { "rob", "call", "none", variant.players > 2 and "points" or nil }

  describe("in the variant " .. variant.name, function()
    it("no switch is accepted and then ignored", function()
      for _, name in ipairs(names(ddz.with, { rules = ODD })) do
        local is_limit = name == "rocket_limit"
        local as_table, api = pcall(plain.with, { rules = { [name] = is_limit and 4 or true } })
        local as_text = pcall(plain.with, { rules = is_limit and "rocket_limit=4" or name })
        assert.equal(as_table, as_text, name)
        if as_table and verdicts(api) == verdicts(plain) then
          for _, bidding in ipairs(biddings) do
            local room = { bidding = bidding }
            assert.not_equal(false, has_effect(plain, room, api, room, scenes), name .. " with " .. bidding)
          end
        end
      end
    end)

    it("no option of a room is accepted and then ignored", function()
      local effects = 0
      for _, path in ipairs(option_paths()) do
        for showing, api in pairs { [false] = plain, [true] = with_more_bombs } do
          for _, bidding in ipairs(biddings) do
            local name, room = table.concat(path, "."), { bidding = bidding, showing = showing }
            -- With two decks, only a bomb that has a factor counts towards the cap.
            if variant.decks == 2 and name == "scoring.bomb_cap" then
              room.scoring = { bomb = 2 }
            end
            local changed = with_option(room, path, sample(variant, name))
            local effect = has_effect(api, with_option(room, path, nil), api, changed, scenes)
            -- Without bidding no deal is void, which is all that this option asks.
            local holds_anyway = name == "force_landlord" and bidding == "none"
            assert.is_true(effect ~= false or holds_anyway, name .. " with " .. bidding)
            effects = effects + (effect and 1 or 0)
          end
        end
      end
      assert.is_true(effects > 120, effects .. " effects")
    end)

    it("no field of `declared` is ignored", function()
      local api, cards = plain, variant.wild and "3888" or "8888"
      local game = api.game { bidding = "none", deal = deal_for(variant, { cards }, "9JK") }
      local true_group = game:at(0):play(1, cards)
      local lies = {
        kind = "trio_pair", rank = 9, size = 6, value = 1, face = "9999", grade = "pure", cards = "9999",
      }
      for _, field in ipairs(names(api.check, cards, cards, nil, { kind = "pass", odd = true })) do
        local declared = support.copy(true_group)
        declared[field] = lies[field]
        if field == "length" then
          declared.length = 2
          raises("declared.length: expected an integer from 1 to 1", game.play, game, 1, cards, declared)
        elseif field ~= "index" then
          support.refused("not_a_group", api.check(cards .. "9", cards, nil, declared))
          support.refused("not_a_group", game:play(1, cards, declared))
          declared.index = 1
          local view = { hand = game:view(2).hand, history = { cards }, declared = { declared } }
          raises("view.declared[1]", api.choose, view)
        end
      end
      support.refused("not_a_group", game:play(1, cards, { kind = "pass" }))
      assert.same(true_group, game:play(1, cards, true_group))
      support.refused("not_a_group", game:play(2, "pass", true_group))
      assert(game:play(2, "pass", game:at(1):play(2, "pass")))
    end)
  end)
end

describe("what would be ignored", function()
  local wild = ddz.with { variant = "wild", wild = "7" }
  local two, four = ddz.with { variant = "two_players" }, ddz.with { variant = "four_players" }

  it("is an error even at its usual value, where something else takes its place", function()
    raises("options.scoring.rob: cannot be set with two players", two.game, { scoring = { rob = 2 } })
    raises("options.scoring.call: cannot be set with two players", two.game, { scoring = { call = 1 } })
    raises("options.scoring.bomb: cannot be set together", ddz.game,
      { scoring = { combine = "add", bomb = 2 } })
  end)

  it("is left out of a view, whose rules and scoring make the same room again", function()
    for _, api in ipairs { ddz, wild, two, four.with { rules = "bomb_kickers" } } do
      for _, combine in ipairs { "multiply", "add" } do
        local view = api.game { seed = 1, scoring = { base = 2, combine = combine } }:view(1)
        local again = ddz.with { variant = view.variant, rules = view.rules }
        assert.same(view, again.game { seed = 1, scoring = view.scoring }:view(1))
      end
    end
  end)

  it("does not stop a stored game that has it", function()
    for saved in io.lines "tests/data/saved-games-with-idle-options.txt" do
      local game = ddz.load(saved)
      assert(game:act(game:turn(), ddz.act(game:view(game:turn()))))
    end
  end)

  it("is an error in other calls too", function()
    local game = ddz.game { seed = 1 }
    raises("declared: is only for a play of cards", game.act, game, 1, 3, ddz.classify "3")
    raises("last: its size, value, grade or face is not that of such a bomb", ddz.moves, "5555",
      { kind = "bomb", rank = 4, size = 6 })
    raises("view.declared[1]: reads a play of `history`", ddz.choose,
      { hand = "3", declared = { { kind = "single", rank = 4, index = 1 } } })
    raises("view.last_by", ddz.choose, { hand = "3455667889TJQKKA2", history = { "44" }, last_by = "up" })
    raises("view.rules: no_four_two is not a rule", four.choose, { hand = "3", rules = "no_four_two" })
    raises("options.rules: douzero is not a rule", four.with, { rules = "douzero" })
    raises("options.wild: names a rank that is drawn only after", wild.bid,
      "33344455566678999", { wild = "7" })
    raises("options.level", ddz.count, { hand = "3" }, { level = "grand" })
  end)

  it("has an effect where it can", function()
    assert.is_nil(four.classify "7777788899")
    assert.equal("plane_pairs", four.with { rules = "body_kickers" }.classify("7777788899").kind)
    assert.is_nil(wild.with { rules = "body_kickers" }.check("3333444557", "3333444557", nil,
      { kind = "plane_pairs", rank = 4, length = 2 }))
    local view = { hand = "3BR", left = { down = 17, up = 17 } }
    assert.is_true(ddz.analyse(view, { goal = "score" })[1].score > 1)
    view.scoring, view.multiplier = { cap = 1 }, 1
    assert.equal(1, ddz.analyse(view, { goal = "score" })[1].score)
  end)
end)
