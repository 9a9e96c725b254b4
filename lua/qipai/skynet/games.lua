-- What a client must know of a game before it sends the save.
local skynet = require "skynet"

local games = {}

---@type table<qipai.Game, qipai.skynet.Binding> A binding that is known to have each game's ids.
local binding_with_ids_of = setmetatable({}, { __mode = "k" })

---@param value any
---@return boolean
function games.is_game(value)
  local metatable = type(value) == "userdata" and debug.getmetatable(value)
  return metatable and rawget(metatable, "__name") == "qipai.Game"
end

---Every card of the deal, as the game's API spells it.
---@param game qipai.Game
---@return string
local function spelled_deal(game)
  local deal = game:at(0):events("all")[1]
  return skynet.packstring(deal.players, deal.bottom)
end

---A save does not hold its API's ids, so a worker answers in the client's.
---@param binding qipai.skynet.Binding
---@param game qipai.Game
---@return boolean
local function has_ids_of(binding, game)
  if binding_with_ids_of[game] ~= binding then
    local loads, loaded = pcall(binding.api.load, game:save())
    if not loads or spelled_deal(loaded) ~= spelled_deal(game) then
      return false
    end
    binding_with_ids_of[game] = binding
  end
  return true
end

---The game as it stands, unless its ids are the client's.
---@param binding qipai.skynet.Binding
---@param game qipai.Game
---@return qipai.Game?
function games.copy_if_foreign(binding, game)
  if has_ids_of(binding, game) then
    return nil
  end
  local events = game:events("all")
  return game:at(events[#events].index)
end

return games
