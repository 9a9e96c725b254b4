-- Opens many tables at once and sees every one to its end.
local skynet = require "skynet"
local ddz = require "qipai.doudizhu"
local scenario = require "scenario"

local SLOW, QUICK = { level = "master", budget = 1 }, { level = "classic" }

---A refused move raises, and a lost table never returns. Returns the client's statistics.
---@param hall { tables: integer, slow_turns: number, pace: integer, on_move: fun() }
return function(robots, hall)
  local open, most_open = 0, 0
  scenario.together(hall.tables, function(seed)
    open = open + 1
    most_open = math.max(most_open, open)
    local game, turns = ddz.game { seed = seed, bidding = "none" }, 0
    while game:turn() do
      turns = turns + 1
      local is_slow = turns <= hall.slow_turns
      if is_slow then
        skynet.sleep(hall.pace)
      end
      assert(game:act(game:turn(), robots.robot(game, game:turn(), is_slow and SLOW or QUICK)))
      hall.on_move()
    end
    open = open - 1
  end)
  scenario.equal(most_open, hall.tables)
  scenario.say(scenario.show(robots.stats()))
  return robots.stats()
end
