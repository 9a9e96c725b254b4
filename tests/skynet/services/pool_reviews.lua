-- A client's `review` gives the result or the error of `ddz.review`, and searches only in a worker.
local skynet = require "skynet.manager"
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local scenario = require "scenario"

local equal, show = scenario.equal, scenario.show
local MASTER = { player = "all", level = "master", budget = 16 }
local HEX, RANK = { ids = "hex" }, { ids = "rank" }

local function inherited(fields)
  return setmetatable({}, { __index = fields })
end

local function connect(with)
  return pool.connect { with = with, timeout = 60 }
end

---A game of weak players with one move left to make.
local function nearly_over(with)
  local game, actions = ddz.with(with).game { seed = 4, force_landlord = true }, 0
  while game:turn() do
    assert(game:auto(game:turn(), game:robot(game:turn(), { level = "classic" })))
    actions = actions + 1
  end
  return game:at(actions - 1)
end

---Asks for `master`, ends the game during any wait, and expects the review for `options`.
local function reviews_the_game_as_it_was(games_with, clients_with, outcome, options)
  local game, robots = nearly_over(games_with), connect(clients_with)
  assert(show(ddz.review(game, MASTER)) ~= show(ddz.review(game, { player = "all" })), "the levels must differ")
  local expected = ddz.review(game, options or { player = "all" })
  skynet.fork(function()
    assert(game:act(game:turn(), game:robot(game:turn())))
  end)
  equal(show(robots.review(game, MASTER)), show(expected))
  equal(robots.stats()[outcome], 1)
end

local function raises_as_the_module_does(robots)
  local function failure(call, game, options)
    local returned, message = pcall(function()
      return { call(game, options) }
    end)
    assert(not returned)
    return message
  end
  local game = nearly_over {}
  local mistakes = { {}, { print }, { game:view(1) }, { "ddz1:" }, { game, 3 }, { game, { sede = 1 } } }
  mistakes[#mistakes + 1] = { game:save(), inherited { level = "grand" } }
  for _, arguments in ipairs(mistakes) do
    equal(failure(robots.review, arguments[1], arguments[2]), failure(ddz.review, arguments[1], arguments[2]))
  end
end

scenario.run(function()
  raises_as_the_module_does(connect())
  reviews_the_game_as_it_was(HEX, HEX, "down")
  reviews_the_game_as_it_was(HEX, {}, "down")

  raises_as_the_module_does(pool.start { timeout = 60 })
  for _, habits in ipairs { { {}, {} }, { HEX, HEX }, { HEX, {} }, { {}, HEX }, { RANK, HEX } } do
    reviews_the_game_as_it_was(habits[1], habits[2], "pool", MASTER)
  end
  local saved, robots = nearly_over(HEX):save(), connect(HEX)
  equal(show(robots.review(saved, inherited(MASTER))), show(ddz.with(HEX).review(saved, MASTER)))
  equal(robots.stats().pool, 1)
end)
