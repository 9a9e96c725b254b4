local ddz = require "qipai.doudizhu"

local games = 0
for seed = 1, 3 do
  local api = ddz.with { weights = "tests/data/small-v1.weights" }
  local game = api.game { seed = seed, bidding = "none" }
  while game:turn() do
    assert(game:act(game:turn(), api.act(game:view(game:turn()))))
  end
  games = games + 1
  collectgarbage()
end
collectgarbage()
print(games .. " games")
