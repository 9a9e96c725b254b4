-- The card counter: how many of each rank a player has not seen, from the 3 to the red joker.
-- `ddz.count` gives that too, but runs a network to say who holds them: a third of a state's cost.
local LOWEST_RANK, HIGHEST_RANK = 3, 17
-- By the low hex digit of a card's id.
local PLACES = { 12, 13, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 14, 15 }

local counter = {}
---@type table<Room, integer[]>
local decks = {}

---@param counts integer[]
---@param cards integer[]
---@param change integer
local function add(counts, cards, change)
  for _, id in ipairs(cards) do
    local place = PLACES[id & 0xF]
    counts[place] = counts[place] + change
  end
  return counts
end

---The counts of a whole deck. The first call for a room loads its robot's weights.
---@param room Room
---@return integer[]
function counter.deck(room)
  if not decks[room] then
    local view = room.api.en.game({ bidding = "none" }):view(1)
    local unseen = room.api.en.count(view).unseen
    decks[room] = add(table.move(unseen, LOWEST_RANK, HIGHEST_RANK, 1, {}), view.hand, 1)
  end
  return decks[room]
end

---@param deck integer[]
---@param view table A player's, with cards as ids.
---@return integer[]
function counter.unseen(deck, view)
  return add(add(table.move(deck, 1, #deck, 1, {}), view.hand, -1), view.played, -1)
end

return counter
