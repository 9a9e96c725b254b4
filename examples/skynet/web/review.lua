-- The `review` message. It shows every hand, so it is only ever of a deal that is over.

---@param room Room
local function review(room, finished)
  local game = room.api.en.load(finished.saved)
  local message = room.robots.review(game)
  message.type, message.number, message.landlord = "review", finished.deal, game:landlord()

  local at_first_lead = game:at(message.moves[1].index - 1)
  for player, summary in ipairs(message.players) do
    summary.hand = at_first_lead:view(player).hand
  end
  message.wild = game:view("spectator").wild
  return message
end

---It yields the first time for each deal.
---@param web_table WebTable
---@return table
return function(web_table)
  local finished = web_table.finished
  finished.review = finished.review or review(web_table.room, finished)
  return finished.review
end
