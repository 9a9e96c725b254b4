-- Plays seeded deals between robots: deals.lua LEVEL COUNT
-- Prints the CPU seconds that they took.
local ddz = require "qipai.doudizhu"

local options = { level = arg[1] }

---@param seed integer
local function play(seed)
  local game = ddz.game { seed = seed, bidding = "none" }
  while game:turn() do
    local player = game:turn()
    assert(game:act(player, ddz.act(game:view(player), options)))
  end
end

play(0) -- Loads the weights.
local start = os.clock()
for seed = 1, tonumber(arg[2]) do
  play(seed)
end
print(os.clock() - start)
