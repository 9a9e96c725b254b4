-- In any room, a client's `robot` and `act` give the result or the error of `game:robot`.
local skynet = require "skynet.manager"
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local scenario = require "scenario"

local equal, show = scenario.equal, scenario.show
local MASTER = { level = "master", seed = 1, budget = 8 }
local HEX, RANK = { ids = "hex" }, { ids = "rank" }
local SURE_WIN = { "3456789TJQKA22BR2", "333444555666777TK", "888999TTJJJQQQKKA", bottom = "AA2" }

local ROOMS = {
  { seed = 1, bidding = "points", force_landlord = true },
  { seed = 2, bidding = "call", must_bid = true, shown = { 2 }, doubling = { redouble = true } },
  {
    deal = SURE_WIN,
    bidding = "rob",
    showing = true,
    doubling = { factors = { 2, 4 }, together = true },
    scoring = { base = 10, cap = 64, bomb = 4, bottom = true },
    purses = { 500, 80, { loss = 300, win = 1000 } },
  },
}

local function inherited(fields)
  return setmetatable({}, { __index = fields })
end

local function connect(with)
  return pool.connect { with = with, timeout = 60 }
end

---Plays every room, calling `check(game, player)` for all who may act. Returns how often it did.
local function in_every_room(with, check)
  local checks, actions = 0, {}
  for _, room in ipairs(ROOMS) do
    local game = ddz.with(with).game(room)
    while game:turn() do
      for _, player in ipairs(game:view("spectator").waiting or { game:turn() }) do
        check(game, player)
        checks = checks + 1
      end
      local action = game:robot(game:turn())
      actions[action] = true
      assert(game:auto(game:turn(), action))
    end
  end
  assert(actions.show and actions[4], "no robot showed, or none doubled by 4")
  return checks
end

local function answers_in_every_room(with)
  local robots = connect(with)
  local checks = in_every_room(with, function(game, player)
    local options = { level = "normal", seed = player }
    equal(show(robots.robot(game, player)), show(game:robot(player)))
    equal(show(robots.robot(game, player, inherited(options))), show(game:robot(player, options)))
    equal(show(robots.act(game:view(player))), show(game:robot(player)))
    equal(show(robots.act(inherited(game:view(player)))), show(game:robot(player)))
  end)
  equal(robots.stats().pool, 4 * checks)
end

local function answers_in_the_games_own_ids(games_with, clients_with)
  local robots = connect(clients_with)
  local checks = in_every_room(games_with, function(game, player)
    equal(show(robots.robot(game, player)), show(game:robot(player)))
  end)
  equal(robots.stats().pool, checks)
end

---The landlord often holds a rank both from the bottom and from the deal.
local function picks_the_same_suits(robots)
  for seed = 1, 100 do
    local game = ddz.with(HEX).game { seed = seed, bidding = "none" }
    equal(show(robots.robot(game, 1)), show(game:robot(1)))
  end
end

---The error of `call(...)`, with its position.
local function failure(call, ...)
  local returned, message = pcall(function(...)
    return { call(...) }
  end, ...)
  assert(not returned)
  return message
end

local function raises_as_the_game_does(robots)
  local game, before = ddz.game { seed = 1, bidding = "none" }, show(robots.stats())
  local mistakes = { {}, { 2 }, { 4 }, { "spectator" }, { print }, { 1, 3 }, { 1, { sede = 1 } } }
  mistakes[#mistakes + 1] = { 1, inherited { level = "grand" } }
  for _, arguments in ipairs(mistakes) do
    local player, options = arguments[1], arguments[2]
    equal(failure(robots.robot, game, player, options), failure(game.robot, game, player, options))
  end
  scenario.raises("robot: game: expected a game, got table", robots.robot, game:view(1), 1)
  scenario.raises("robot: game: expected a game, got userdata", robots.robot, ddz.hand "3", 1)
  equal(show(robots.stats()), before)
end

---A game in which `master` and `strong` differ, so that an answer shows who gave it.
local function game_where_levels_differ(api)
  for seed = 1, 1000 do
    local game = api.game { seed = seed, bidding = "none" }
    if show(game:robot(1, MASTER)) ~= show(game:robot(1)) then
      return game
    end
  end
  error "master never differs from strong"
end

---Asks for `master`, changes the arguments during any wait, and expects the answer for `options`.
local function answers_for_the_game_as_it_was(robots, outcome, options)
  local game, asked = game_where_levels_differ(ddz.with(HEX)), skynet.unpack(skynet.packstring(MASTER))
  local expected = game:robot(1, options)
  skynet.fork(function()
    asked.level = "idle"
    assert(game:act(1, expected))
  end)
  equal(show(robots.robot(game, 1, asked)), show(expected))
  equal(robots.stats()[outcome], 1)
  equal(game:turn(), 2)
end

scenario.run(function()
  raises_as_the_game_does(connect())
  for _, with in ipairs { HEX, {} } do
    answers_for_the_game_as_it_was(connect(with), "down")
  end
  local silent = skynet.newservice "silent_pool"
  answers_for_the_game_as_it_was(pool.connect { with = HEX, timeout = 0.1 }, "late")
  skynet.kill(silent)

  raises_as_the_game_does(pool.start { timeout = 60 })
  for _, with in ipairs { HEX, {} } do
    answers_for_the_game_as_it_was(connect(with), "pool", MASTER)
  end
  answers_in_every_room {}
  answers_in_every_room { ids = "hex", language = "zh", rules = { chain_bombs = true } }
  answers_in_the_games_own_ids(HEX, {})
  answers_in_the_games_own_ids({}, HEX)
  answers_in_the_games_own_ids(RANK, HEX)
  picks_the_same_suits(connect {})
end)
