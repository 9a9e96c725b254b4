-- Rooms of every variant, for the specs to play.
local numbered_apart = {}
for index = 0, 53 do
  local rank = index < 52 and math.floor(index / 4) + 3 or index - 36
  numbered_apart[index], numbered_apart[100 + index] = rank, rank
end

local together = { factors = { 2, 4 }, together = true }

--- Each has the argument of `with`, and that of `game` without a seed.
return {
  { with = { variant = "wild" }, game = { force_landlord = true } },
  {
    with = { variant = "wild", ids = "hex", rules = "douzero,long_bombs,rocket_limit=4" },
    game = { bidding = "rob", force_landlord = true, shuffle = false, scoring = { soft_bomb = 3 } },
  },
  {
    with = { variant = "double_wild" },
    game = { force_landlord = true, showing = true, doubling = together },
  },
  { with = { variant = "two_players" }, game = { force_landlord = true } },
  {
    with = { variant = "two_players", ids = "classic", rules = { chain_bombs = true } },
    game = { force_landlord = true, shuffle = false, doubling = true, purses = { 10, { win = 6 } } },
  },
  {
    with = { variant = "four_players", rules = "bomb_limit" },
    game = { force_landlord = true, shuffle = false },
  },
  { with = { variant = "four_players", ids = "hex" }, game = { force_landlord = true, doubling = together } },
  {
    with = { variant = "four_players", ids = numbered_apart, rules = { rocket_limit = 7 } },
    game = { bidding = "call", first = 4, shown = { 3 }, purses = { 5, 6, 7, 8 } },
  },
}
