-- A client's long jobs give the result of a direct call, or an error, and never a lesser result.
local skynet = require "skynet.manager"
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local samples = require "samples"
local scenario = require "scenario"

local equal, same, raises, inherited = scenario.equal, scenario.same, scenario.raises, samples.inherited
local MASTER, PUZZLE = samples.MASTER, samples.PUZZLE
local HEX, RANK = { ids = "hex" }, { ids = "rank" }
local over = samples.finished_game(ddz)

local function raises_as_the_module_does(robots)
  local unfinished = over:at(8)
  local reviews = {
    {}, { print }, { over:view(1) }, { "ddz1:" }, { over, 3 }, { over, { sede = 1 } }, { unfinished, MASTER },
    { unfinished, { player = 4 } }, { over:save(), inherited { level = "grand" } },
  }
  for _, arguments in ipairs(reviews) do
    scenario.raise_alike(robots.review, ddz.review, arguments[1], arguments[2])
  end
  local puzzles = {
    {}, { { hands = { "3" } } }, { { hands = { "333", "33" } } }, { { hands = { "3", "4" }, turn = 3 } },
    { PUZZLE, { budget = 0 } },
  }
  for _, arguments in ipairs(puzzles) do
    scenario.raise_alike(robots.solve, ddz.solve, arguments[1], arguments[2])
  end
  for _, options in ipairs { 3, { difficulty = 6 }, { seed = "today" }, inherited { players = 4 } } do
    scenario.raise_alike(robots.puzzle, ddz.puzzle, options)
  end
  same(robots.stats(), { pool = 0, late = 0, full = 0, down = 0 })
end

local function only_a_quick_review_is_made_in_place(options, cause)
  raises("review: " .. cause, pool.connect(options).review, over, MASTER)
  raises("solve: " .. cause, pool.connect(options).solve, PUZZLE)
  raises("puzzle: " .. cause, pool.connect(options).puzzle, { seed = 1 })
  options.with = HEX
  same(pool.connect(options).review(over), ddz.review(over))
end

local function reviews_the_game_as_it_was(games_with, clients_with)
  local finished = samples.finished_game(ddz.with(games_with))
  local moves = ddz.review(finished).moves
  local game = finished:at(math.min(12, moves[#moves].index - 1))
  local robots = pool.connect { with = clients_with }
  local options = inherited { level = "master", budget = 4, player = 2 }
  local expected = ddz.review(game, options)
  skynet.fork(function()
    assert(game:act(game:turn(), game:robot(game:turn())))
  end)
  same(robots.review(game, options), expected)
  equal(robots.stats().pool, 1)
end

---They take far longer than the time that this client gives a move.
local function ten_reviews_at_once_are_masters()
  local robots, expected = pool.connect { timeout = 0.01 }, ddz.review(over, MASTER)
  equal(expected.level, "master")
  scenario.together(10, function()
    same(robots.review(over, MASTER), expected)
  end)
  equal(robots.stats().pool, 10)
end

local function a_move_goes_before_waiting_reviews()
  local robots, order = pool.start { workers = 1, timeout = 60 }, {}
  scenario.together(7, function(number)
    if number < 7 then
      robots.review(over, MASTER)
    else
      robots.choose({ hand = "3455KK2" }, MASTER)
    end
    order[#order + 1] = number
  end)
  equal(order[7], 6)
end

local function a_full_pool_refuses_a_review()
  local robots, expected = pool.connect { pending = 1 }, ddz.review(over, MASTER)
  scenario.together(2, function(number)
    if number == 1 then
      same(robots.review(over, MASTER), expected)
    else
      raises("review: the pool is full", robots.review, over, MASTER)
    end
  end)
end

local function solves_as_the_module_does()
  local with = { ids = "hex", language = "zh", letters = { X = "B" }, rules = { no_trio_single = true } }
  local api, robots = ddz.with(with), pool.connect { with = with }
  local puzzles = {
    { PUZZLE },
    { { hands = { "3455KK", "345522" }, one_play = true } },
    { inherited(PUZZLE), inherited { budget = 2 } },
    { { hands = { "3334X", { 0x05, 0x25, 0x06 } }, turn = 2, last = { 0x14 } } },
    { { hands = { ddz.with(RANK).hand { 3, 3, 3, 4 }, "5" } } },
  }
  for _, arguments in ipairs(puzzles) do
    same(table.pack(robots.solve(table.unpack(arguments))), table.pack(api.solve(table.unpack(arguments))))
  end
  equal(robots.stats().pool, #puzzles)
end

local function composes_as_the_module_does(with)
  local api, robots = ddz.with(with), pool.connect { with = with }
  local options = inherited { seed = -20270101, difficulty = 2, players = 3 }
  same(robots.puzzle(options), api.puzzle(options))
  equal(robots.puzzle().difficulty, 3)
  equal(robots.stats().pool, 2)
end

scenario.run(function()
  raises_as_the_module_does(pool.connect())
  only_a_quick_review_is_made_in_place({}, "the pool is down")
  local silent = skynet.newservice "silent_pool"
  only_a_quick_review_is_made_in_place({ long_timeout = 0.05 }, "the pool did not answer")
  skynet.kill(silent)

  raises_as_the_module_does(pool.start())
  for _, habits in ipairs { { {}, {} }, { HEX, HEX }, { HEX, {} }, { {}, HEX }, { RANK, HEX } } do
    reviews_the_game_as_it_was(habits[1], habits[2])
  end
  for _, variant in ipairs { "wild", "double_wild", "two_players", "four_players" } do
    reviews_the_game_as_it_was({ variant = variant, ids = "hex" }, {})
  end
  local saved = samples.finished_game(ddz.with(HEX)):save()
  same(pool.connect({ with = HEX }).review(saved), ddz.with(HEX).review(saved))
  solves_as_the_module_does()
  composes_as_the_module_does {}
  composes_as_the_module_does { ids = "hex", rules = "no_trio_single" }
  ten_reviews_at_once_are_masters()
  a_full_pool_refuses_a_review()
  a_move_goes_before_waiting_reviews()
end)
