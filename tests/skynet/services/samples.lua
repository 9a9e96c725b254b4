-- Games and options for the pool's scenarios.
local scenario = require "scenario"

local samples = {
  MASTER = { level = "master", seed = 1, budget = 16 },
  -- For tests of the way to a worker, and not of its thought.
  BRIEF_MASTER = { level = "master", budget = 1 },
  PUZZLE = { hands = { "4899JAA", "455677TT2" }, last = "33" },
}

---A game in which `master` and `strong` lead differently, so that an answer shows who gave it.
function samples.game_where_levels_differ(api)
  for seed = 1, 1000 do
    local game = api.game { seed = seed, bidding = "none" }
    if scenario.show(game:robot(1, samples.MASTER)) ~= scenario.show(game:robot(1)) then
      return game
    end
  end
  error "master never differs from strong"
end

---A game of weak players.
function samples.finished_game(api)
  local game = api.game { seed = 4, force_landlord = true }
  while game:turn() do
    assert(game:auto(game:turn(), game:robot(game:turn(), { level = "easy" })))
  end
  return game
end

function samples.inherited(fields)
  return setmetatable({}, { __index = fields })
end

return samples
