-- Three robots play one deal: lua examples/deal.lua [SEED]
local ddz = require "qipai.doudizhu"

local seed = arg[1] and assert(tonumber(arg[1]), "the seed must be a number")
local game = ddz.game { seed = seed, bidding = "points", force_landlord = true }

while game:phase() ~= "over" do
  local player = game:turn()
  local view = game:view(player) -- Only to print: the robot needs none.
  local action = game:robot(player)
  assert(game:act(player, action))

  local did = (action == 0 or action == "") and "passes"
    or (view.phase == "bidding" and "bids " or "plays ") .. action
  print(("player %d  %-8s  %-20s  %s"):format(player, view.seat or "", view.hand, did))
end

local result = game:result()
local winner = result.scores[result.landlord] > 0 and "The landlord wins" or "The peasants win"
print(("%s. Scores: %s"):format(winner, table.concat(result.scores, " ")))
