-- A service that plays deals with its own copy of the module, yielding between moves.
local skynet = require "skynet"
local ddz = require "qipai.doudizhu"

-- Whatever is put here is still alive when the service is killed.
local kept = {}

local function play(seed)
  local game = ddz.game { seed = seed, bidding = "points", force_landlord = true }
  kept[1], kept[2] = game, ddz.hand(game:view(1).hand)
  ddz.split(kept[2])
  ddz.value(kept[2])
  -- Thousands of games are played, so most go to the quicker level.
  local actions, options = {}, { level = seed % 4 == 0 and "strong" or "classic" }
  while game:phase() ~= "over" do
    local player = game:turn()
    actions[#actions + 1] = ddz.act(game:view(player), options)
    assert(game:act(player, actions[#actions]))
    skynet.yield()
  end
  return table.concat(actions, " ")
end

skynet.start(function()
  skynet.dispatch("lua", function(_, _, seed)
    skynet.retpack(play(seed))
  end)
end)
