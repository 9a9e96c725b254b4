-- Whether a client's message answers a moment that has passed. Each names the `number` of the deal and,
-- for an action, its `step`, as they were in the state that the client saw.
local lateness = {}

---Players who double together do not make each other late.
---@param event qipai.Event
local function is_another_players_double(event, player)
  return event.type == "double" and event.player ~= player or event.type == "doubles"
end

local function was_legal_at(step, game, player, action)
  local earlier = game:at(step)
  local is_well_formed, accepted = pcall(earlier.act, earlier, player, action)
  return is_well_formed and accepted
end

---@param web_table WebTable
---@param player integer
---@param message { number: integer, step: integer, action: any }
---@return boolean
function lateness.of_action(web_table, player, message)
  local game, step = web_table.card_table.game, message.step
  local latest = web_table.card_table.step
  if message.number ~= web_table.record.deal or step < 0 or step > latest then
    return true
  elseif step == latest then
    return false
  end
  for _, event in ipairs(game:events(player)) do
    if event.index > step and not is_another_players_double(event, player) then
      return true
    end
  end
  return not was_legal_at(step, game, player, message.action)
end

---@param web_table WebTable
---@param player integer
---@param message { number: integer }
---@return boolean
function lateness.of_ready(web_table, player, message)
  local record = web_table.record
  return message.number ~= record.deal or web_table:is_dealing() or record.seats[player].ready == true
end

return lateness
