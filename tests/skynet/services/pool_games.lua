-- In any room and variant, a client's `robot` and `act` give the result or the error of `game:robot`.
local skynet = require "skynet.manager"
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local samples = require "samples"
local scenario = require "scenario"

local equal, same, inherited = scenario.equal, scenario.same, samples.inherited
local MASTER, BRIEF = samples.MASTER, samples.BRIEF_MASTER
local HEX, RANK = { ids = "hex" }, { ids = "rank" }
local SURE_WIN = { "3456789TJQKA22BR2", "333444555666777TK", "888999TTJJJQQQKKA", bottom = "AA2" }
local UNUSED = { pool = 0, late = 0, full = 0, down = 0 }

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

local function connect(with)
  return pool.connect { with = with, timeout = 60 }
end

---Plays `game` to its end, calling `check(game, player)` for all who may act.
local function at_every_turn(game, check)
  while game:turn() do
    for _, player in ipairs(game:view("spectator").waiting or { game:turn() }) do
      check(game, player)
    end
    assert(game:auto(game:turn(), game:robot(game:turn())))
  end
end

---Every slow call must have the `outcome`.
local function answers(outcome, room, games_with, clients_with)
  local robots = connect(clients_with)
  at_every_turn(ddz.with(games_with).game(room), function(game, player)
    local expected = table.pack(game:robot(player, BRIEF))
    same(table.pack(robots.robot(game, player, inherited(BRIEF))), expected)
    local person = { level = "master", budget = 4, persona = player, boldness = { double = -1 } }
    local action = game:robot(player, person)
    same(robots.robot(game, player, person), action)
    same(robots.think_time(game, player, action, person), game:think_time(player, action, person))
    if games_with == clients_with then
      same(table.pack(robots.act(inherited(game:view(player)), BRIEF)), expected)
    end
  end)
  local stats = robots.stats()
  assert(stats[outcome] > 0)
  stats[outcome] = 0
  same(stats, UNUSED)
end

local function answers_in_every_variant(outcome)
  for _, variant in ipairs { "standard", "wild", "double_wild", "two_players", "four_players" } do
    local room = { seed = 5, force_landlord = true, doubling = true }
    local with = { variant = variant, ids = "hex" }
    answers(outcome, room, with, with)
    answers(outcome, room, with, {})
  end
end

local function answers_in_every_room()
  local plain, own = {}, { ids = "hex", language = "zh", rules = { chain_bombs = true } }
  local games_and_clients = { { plain, plain }, { own, own }, { HEX, plain }, { plain, HEX }, { RANK, HEX } }
  for _, room in ipairs(ROOMS) do
    for _, habits in ipairs(games_and_clients) do
      answers("pool", room, habits[1], habits[2])
    end
  end
end

---The landlord often holds a rank both from the bottom and from the deal.
local function picks_the_same_suits(robots)
  for seed = 1, 100 do
    local game = ddz.with(HEX).game { seed = seed, bidding = "none" }
    same(robots.robot(game, 1, BRIEF), game:robot(1, BRIEF))
  end
end

local function asks_no_pool_without_a_search(robots)
  local quick = { { level = "master", skill = 0.5 } }
  for _, level in ipairs { "idle", "classic", "easy", "normal", "strong" } do
    quick[#quick + 1] = { level = level }
  end
  local function compare(game, player, options)
    same(robots.robot(game, player, options), game:robot(player, options))
    same(robots.act(game:view(player), options), game:robot(player, options))
  end
  at_every_turn(ddz.game(ROOMS[2]), function(game, player)
    for _, options in ipairs(quick) do
      compare(game, player, options)
    end
    local view = game:view(player)
    local leads_last_card = #view.hand == 1 and not view.last
    if view.phase ~= "playing" or leads_last_card or #ddz.moves(view.hand, view.last) == 0 then
      compare(game, player, MASTER)
    end
  end)
  local view, overriding = { hand = "3455KK2", level = "master" }, { level = "easy" }
  same(robots.choose(view, overriding), ddz.choose(view, overriding))
  same(robots.stats(), UNUSED)
end

local function raises_as_the_game_does(robots)
  local game, before = ddz.game { seed = 1, bidding = "none" }, robots.stats()
  local mistakes = { {}, { 2, MASTER }, { 4 }, { "spectator" }, { print }, { 1, 3 }, { 1, { sede = 1 } } }
  mistakes[#mistakes + 1] = { 1, inherited { level = "master", budget = 0 } }
  for _, arguments in ipairs(mistakes) do
    scenario.raise_alike(robots.robot, game.robot, game, arguments[1], arguments[2])
  end
  scenario.raises("robot: game: expected a game, got a table", robots.robot, game:view(1), 1)
  scenario.raises("robot: game: expected a game, got a userdata", robots.robot, ddz.hand "3", 1)
  same(robots.stats(), before)
end

local function answers_as_master_for_the_options_as_they_were(robots, outcome)
  local game, asked = samples.game_where_levels_differ(ddz.with(HEX)), inherited(MASTER)
  skynet.fork(rawset, asked, "level", "idle")
  same(robots.robot(game, 1, asked), game:robot(1, MASTER))
  equal(robots.stats()[outcome], 1)
  equal(asked.level, "idle")
end

---Two passes bring the turn back, so that the referee would accept a stale lead.
local function gives_no_move_for_a_turn_that_has_passed(robots)
  local game = ddz.game { seed = 1, bidding = "none" }
  skynet.fork(function()
    assert(game:act(1, game:robot(1, { level = "idle" })) and game:act(2, "") and game:act(3, ""))
  end)
  local action, code = robots.robot(game, 1, MASTER)
  same({ action, code, game:turn() }, { nil, "moved", 1 })
end

---Games that differ only in the other players' hands make the same request.
local function sends_no_hidden_card(silent)
  local robots, first, second = pool.connect { timeout = 0.01 }, SURE_WIN[1], SURE_WIN[2]
  for _, others in ipairs { { first, second }, { second, first } } do
    local deal = { SURE_WIN[3], others[1], others[2], bottom = SURE_WIN.bottom }
    robots.robot(ddz.game { deal = deal, bidding = "none" }, 1, BRIEF)
  end
  local held = skynet.call(silent, "lua", "held")
  equal(#held, 2)
  same(skynet.unpack(held[1]), skynet.unpack(held[2]))
end

local function keeps_its_promises(timeout, outcome)
  answers_as_master_for_the_options_as_they_were(pool.connect { timeout = timeout }, outcome)
  gives_no_move_for_a_turn_that_has_passed(pool.connect { timeout = timeout })
  raises_as_the_game_does(connect())
  asks_no_pool_without_a_search(connect())
end

scenario.run(function()
  keeps_its_promises(60, "down")
  answers_in_every_variant "down"

  local silent = skynet.newservice "silent_pool"
  sends_no_hidden_card(silent)
  keeps_its_promises(0.1, "late")
  skynet.kill(silent)

  pool.start()
  keeps_its_promises(60, "pool")
  answers_in_every_variant "pool"
  answers_in_every_room()
  picks_the_same_suits(connect {})
end)
