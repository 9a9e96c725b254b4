local ddz = require "qipai.doudizhu"
local variant_rooms = require "variant_rooms"
local support = require "support"

local CYCLE = {}
CYCLE[1], CYCLE.bottom, CYCLE.factors = CYCLE, CYCLE, CYCLE

-- Values of the wrong type, and numbers on both sides of each limit.
local ODD = {
  true, false, 0, 1, 2, 3, 4, -1, 0.5, 17, 21, 64, 65, 256, 1e6, 1e6 + 1, 2 ^ 32, 2 ^ 52, 2 ^ 53, 2 ^ 63,
  -2 ^ 63, 1 / 0, 0 / 0, "", "2", "add", "call", "none", "playing", "doubling", "up", "33", "BR", "\0\255\n",
  ("3"):rep(5000), {}, { {} }, { 1, 1 }, { 2, 64 }, { 1, 2, 3, 4, 5 }, { [2] = 2 }, { loss = 0 },
  CYCLE, print, coroutine.create(function() end), io.stdout,
  "wild", "four_players", "two_players", "standard", "across", "bomb", "pure", "7", "79", ("8"):rep(8), 12,
}

local function room()
  return {
    seed = 1, shuffle = false, bidding = "rob", must_bid = true, first = 2, force_landlord = true,
    doubling = { factors = { 2, 4 }, together = true, redouble = "doublers", before_bottom = true },
    showing = "anyone", shown = { 3 },
    scoring = {
      base = 10, cap = 4096, bomb_cap = 3, call = 2, rob = 2, bomb = 2, rocket = 2, chain_bomb = 8,
      longer_chain = 4, spring = 2, anti_spring = 2, show = 2, shown = 5, combine = "multiply",
      bottom = { rocket = 4, joker = 2, trio = 4, run = 3, flush = 2, pair = 2, high = 2, low = 2 },
    },
    purses = { 500, {}, { loss = 300, win = 1000 } },
  }
end

--- A function that draws from 1 to its argument, alike on every Lua.
local function generator(state)
  return function(most)
    state = state * 16807 % 2147483647
    return state % most + 1
  end
end

--- Each `{ table, key, path }` within `data`, in an order that does not depend on hashing.
local function places(data, path, found)
  local keys = {}
  for key in pairs(data) do
    keys[#keys + 1] = key
  end
  table.sort(keys, function(a, b) return tostring(a) < tostring(b) end)
  for _, key in ipairs(keys) do
    found[#found + 1] = { data, key, path .. "." .. key }
    if type(data[key]) == "table" then
      places(data[key], path .. "." .. key, found)
    end
  end
  return found
end

--- Replaces or removes one or two values anywhere in `data`, and says which.
local function alter(data, draw)
  local all, changes = places(data, "", {}), {}
  for count = 1, draw(2) do
    local owner, key, path = support.unpack(all[draw(#all)])
    owner[key] = ODD[draw(#ODD + 4)]
    changes[count] = path .. " = " .. tostring(owner[key]):sub(1, 20)
  end
  return table.concat(changes, ", ")
end

--- What the call returns, or nil for a short, plain error. That names the argument, as no panic does.
local function attempt(changes, call, ...)
  local ok, result = pcall(call, ...)
  if ok then
    assert.is_not_nil(result, changes)
    return result
  end
  assert.is_string(result, changes)
  local report = changes .. ": " .. result
  assert.is_true(#result < 500 and not result:find("\n"), report)
  local argument = ({ game = "options", deal = "options", rate = "deal", act = "view" })[result:match "^%a+"]
  assert.is_truthy(result:find("^%a+: " .. argument .. "[.:[]"), report)
end

describe("altered input", function()
  local api = ddz.with { rules = { chain_bombs = true } }

  it("gives game a room that plays, scores and saves, or a plain error", function()
    local draw, games, tries = generator(12), 0, 600
    for seed = 1, tries do
      local options = room()
      options.seed = seed
      local changes = alter(options, draw)
      -- Without a seed the deal would be secret, and a failure could not be repeated.
      options.seed = options.seed == nil and seed or options.seed
      local game = attempt(changes, api.game, options)
      if game then
        while game:turn() do
          assert(game:act(game:turn(), game:robot(game:turn(), { level = "classic" })))
        end
        local scores = game:result().scores
        assert.is_true(scores[1] + scores[2] + scores[3] == 0, changes)
        assert.same(game:result(), api.load(game:save()):result(), changes)
        games = games + 1
      end
    end
    assert.is_true(games > 50 and games < tries - 50, games .. " games")
  end)

  it("gives act an action or a plain error, in every phase", function()
    local draw, actions, tries = generator(34), 0, 0
    for seed = 1, 4 do
      local options = room()
      options.seed, options.bidding = seed, seed % 2 == 0 and "rob" or "points"
      options.scoring.call = options.bidding == "rob" and 2 or nil
      local game = api.game(options)
      while game:turn() do
        local player = game:turn()
        for _ = 1, game:phase() == "playing" and 6 or 30 do
          local view = game:view(player)
          local changes = alter(view, draw)
          actions = actions + (attempt(changes, api.act, view) ~= nil and 1 or 0)
          tries = tries + 1
        end
        assert(game:act(player, game:robot(player)))
      end
    end
    assert.is_true(actions > 100 and actions < tries - 100, actions .. " actions of " .. tries)
  end)

  it("gives act an action or a plain error, in every variant", function()
    local draw, actions, tries = generator(56), 0, 0
    for seed, each in ipairs(variant_rooms) do
      local variant, options = ddz.with(each.with), support.copy(each.game)
      options.seed = seed
      local game = variant.game(options)
      while game:turn() do
        local player = game:turn()
        for _ = 1, game:phase() == "playing" and 3 or 20 do
          local view = game:view(player)
          -- Without its history a view is checked less, and more of what is odd reaches the robot.
          if draw(2) == 1 then
            view.history, view.declared = nil, nil
          end
          local changes = alter(view, draw)
          actions = actions + (attempt(changes, variant.act, view) ~= nil and 1 or 0)
          tries = tries + 1
        end
        assert(game:act(player, game:robot(player)))
      end
    end
    assert.is_true(actions > 100 and actions < tries - 100, actions .. " actions of " .. tries)
  end)

  it("gives act an action or a plain error, in a puzzle", function()
    local draw, actions, tries = generator(78), 0, 0
    for _, hands in ipairs { { "3345566K2", "478TTA" }, { "33468JB", "459QQ", "77K2" } } do
      local game = api.game { puzzle = { hands = hands } }
      while game:turn() do
        for _ = 1, 30 do
          local view = game:view(game:turn())
          actions = actions + (attempt(alter(view, draw), api.act, view) ~= nil and 1 or 0)
          tries = tries + 1
        end
        assert(game:act(game:turn(), game:robot(game:turn())))
      end
    end
    assert.is_true(actions > 50 and actions < tries - 50, actions .. " actions of " .. tries)
  end)

  it("gives deal and rate a result or a plain error", function()
    local wild, draw, rated = ddz.with { variant = "wild" }, generator(90), 0
    for _ = 1, 300 do
      local fixed = { "33", { 17 }, "AK", bottom = "B" }
      local options = { key = ("k"):rep(32), salt = "s", redeals = 1, shuffle = 0.5, fixed = fixed }
      local deal = attempt(alter(options, draw), wild.deal, options)
      rated = rated + (deal and attempt(alter(deal, draw), wild.rate, deal) and 1 or 0)
    end
    assert.is_true(rated > 0)
  end)
end)
