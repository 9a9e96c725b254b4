-- What a deal pays, with the sums spelled out. docs/scoring.md has the formula.
local receipt = {}

---The numbers that multiply to what a peasant wins or loses.
---@param view qipai.GameView
---@param peasant integer
---@return integer[] terms
---@return integer product
local function terms_of(view, peasant)
  local terms, product = { view.multiplier }, view.multiplier
  local base, players = view.scoring and view.scoring.base, view.players
  for _, factor in ipairs { base or 1, players[peasant].factor or 1, players[view.landlord].factor } do
    terms[#terms + 1], product = factor > 1 and factor or nil, product * factor
  end
  return terms, product
end

---What a player stands to win or lose with the doubles that the view knows, and how that comes about.
---@param view qipai.GameView One with a landlord.
---@param player integer
---@return integer amount
---@return string sum
function receipt.stake(view, player)
  if player ~= view.landlord then
    local terms, product = terms_of(view, player)
    return product, table.concat(terms, " × ")
  end
  local amounts, total = {}, 0
  for peasant = 1, #view.players do
    if peasant ~= player then
      local _, amount = terms_of(view, peasant)
      amounts[#amounts + 1], total = amount, total + amount
    end
  end
  return total, table.concat(amounts, " + ")
end

---The result of a game that is over, in the language of the API that loaded it.
---@param game qipai.Game
---@return table
function receipt.of(game)
  local view, result, notes = game:view "spectator", assert(game:result()), {}
  for player, score in ipairs(result.redeal and {} or result.scores) do
    local amount, sum = receipt.stake(view, player)
    -- Under purses a score can be less than its sum.
    notes[player] = amount == math.abs(score) and sum:find " " and sum or ""
  end
  return {
    redeal = result.redeal,
    won = result.won,
    scores = result.scores,
    factors = result.factors,
    multiplier = result.multiplier,
    base = view.scoring and view.scoring.base,
    notes = notes,
  }
end

return receipt
