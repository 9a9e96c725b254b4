-- A player's action: made, refused in the player's language, or answered with a choice of readings.

---Tries the action on a copy of the game that speaks the API's language. Returns what `game:act` does.
local function try(api, saved, player, action, declared)
  local copy = api.load(saved)
  local is_well_formed, accepted, code, message = pcall(copy.act, copy, player, action, declared)
  if not is_well_formed then
    return nil, "bad_message", accepted
  end
  return accepted, code, message
end

---The ways in which the cards may be played now, if they have several readings.
local function legal_readings(api, saved, view, cards)
  local legal, readings = {}, (view.wild and api.with { wild = view.wild } or api).readings(cards)
  for _, group in ipairs(#readings > 1 and readings or {}) do
    if try(api, saved, view.player, cards, group) then
      legal[#legal + 1] = { group = group, label = api.describe(group) }
    end
  end
  return legal
end

---Returns true, or nil, a code and a message.
---@param client SeatedClient
---@param action any From the client, as is `declared`.
return function(client, action, declared)
  local card_table, player = assert(client.table.card_table), client.player
  local api, saved = client.table.room.api[client.language], card_table.game:save()
  local played, code, message = try(api, saved, player, action, declared)
  if not played then
    return nil, code, message
  end
  if declared == nil and played ~= true and #played.cards > 0 then
    local readings = legal_readings(api, saved, card_table.game:view(player), played.cards)
    if #readings > 1 then
      client:send { type = "readings", cards = played.cards, readings = readings }
      return true
    end
  end
  return card_table:act(player, action, declared)
end
