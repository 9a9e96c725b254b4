-- Opens many of the example server's tables at once and sees every one to its end.
local ddz = require "qipai.doudizhu"
local CardTable = require "card_table"
local scenario = require "scenario"

---A refused move raises, and a lost table never returns.
---@param on_move fun(moves: integer) Told how many moves have been made in all.
return function(count, robots, pace, on_move)
  local moves, open, most_open = 0, 0, 0
  local settings = { robots = robots, options = { level = "strong" }, pace = pace }
  function settings.on_move()
    moves = moves + 1
    on_move(moves)
  end
  scenario.together(count, function(seed)
    open = open + 1
    most_open = math.max(most_open, open)
    local game = ddz.game { seed = seed, bidding = "points", force_landlord = true }
    local scores = CardTable.new(game, settings):run().scores
    assert(scores[1] ~= 0 and scores[1] + scores[2] + scores[3] == 0)
    open = open - 1
  end)
  scenario.equal(most_open, count)
  local stats = robots.stats()
  scenario.equal(stats.pool + stats.late + stats.full + stats.down, moves)
  local account = "%d tables, %d moves: %d by the pool, %d late, %d full, %d down"
  scenario.say(account, count, moves, stats.pool, stats.late, stats.full, stats.down)
  return stats, moves
end
