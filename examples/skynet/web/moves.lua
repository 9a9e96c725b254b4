-- A game's actions as the page names them.
local moves = {}

---@class Move
---@field kind "points"|"call"|"rob"|"double"|"show"|"play"
---@field action any Nil for a double that is still hidden.
---@field step integer
---@field group? qipai.Group
---@field label? string

---What a bid is called: points, a call or a rob.
---@param bidding string
---@param somebody_has_bid boolean
function moves.kind_of_bid(bidding, somebody_has_bid)
  return bidding == "points" and "points" or somebody_has_bid and "rob" or "call"
end

---@param event qipai.Event A play or a pass.
---@param api table The module, in the client's language.
---@return Move
function moves.of_play(event, api)
  local label = api.describe(event.group)
  return { kind = "play", action = event.cards, step = event.index, group = event.group, label = label }
end

---Returns a function that is given each event in order, and returns its move if it is one.
---@param bidding string
---@param api table
---@return fun(event: qipai.Event): Move?
function moves.reader(bidding, api)
  local somebody_has_bid = false
  return function(event)
    if event.type == "play" then
      return moves.of_play(event, api)
    elseif event.type == "bid" then
      local kind = moves.kind_of_bid(bidding, somebody_has_bid)
      somebody_has_bid = somebody_has_bid or event.bid == true
      return { kind = kind, action = event.bid, step = event.index }
    elseif event.type == "double" then
      return { kind = "double", action = event.factor, step = event.index }
    elseif event.type == "show" then
      return { kind = "show", action = true, step = event.index }
    end
  end
end

return moves
