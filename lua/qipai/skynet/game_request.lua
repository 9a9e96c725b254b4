-- A request to `robot`, which carries a saved game.
local skynet = require "skynet"
local in_place = require "qipai.skynet.in_place"
local plain_arguments = require "qipai.skynet.plain_arguments"

---@class qipai.skynet.GameRequest: qipai.skynet.Request
---@field binding qipai.skynet.Binding
---@field game qipai.Game
---@field player any
---@field options any
---@field packed? string Set once the request is sent, after which the game may change.
---@field foreign_copy? qipai.Game The game as it was sent, if its ids are not the client's.
local GameRequest = {}
GameRequest.__index = GameRequest

---@type table<qipai.Game, qipai.skynet.Binding> A binding that is known to have each game's ids.
local binding_with_ids_of = setmetatable({}, { __mode = "k" })

local function is_game(value)
  local metatable = type(value) == "userdata" and debug.getmetatable(value)
  return metatable and rawget(metatable, "__name") == "qipai.Game"
end

---`game:robot` as a function whose errors have no position.
---@param game qipai.Game
local function robot_of(game)
  return function(player, options)
    local valid, action = pcall(game.robot, game, player, options)
    if not valid then
      error(action, 0)
    end
    return action
  end
end

---Every card of the deal, as the game's API spells it.
---@param game qipai.Game
---@return string
local function spelled_deal(game)
  local deal = game:at(0):events()[1]
  return skynet.packstring(deal.players[1].hand, deal.players[2].hand, deal.players[3].hand, deal.bottom)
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

---@param game qipai.Game
---@return qipai.Game
local function copy_of(game)
  local events = game:events()
  return game:at(events[#events].index)
end

---@param binding qipai.skynet.Binding
---@param game any
---@param player any
---@param options any
---@return qipai.skynet.GameRequest
function GameRequest.new(binding, game, player, options)
  if not is_game(game) then
    error("robot: game: expected a game, got " .. type(game), 0)
  end
  player, options = plain_arguments(robot_of(game), player, options)
  return setmetatable({ binding = binding, game = game, player = player, options = options }, GameRequest)
end

---The player comes last, so that the other fields lie where a pool of any version reads them.
---@return string
function GameRequest:pack()
  local binding, game = self.binding, self.game
  if not has_ids_of(binding, game) then
    self.foreign_copy = copy_of(game)
  end
  local saved, player, options = game:save(), self.player, self.options
  self.packed = skynet.packstring(binding.packed_options, "robot", saved, options, binding.checksum, player)
  return self.packed
end

function GameRequest:answer_in_place()
  if not self.packed then
    return in_place(robot_of(self.game), self.player, self.options)
  end
  local _, _, saved, options, _, player = skynet.unpack(self.packed)
  return in_place(robot_of(self.foreign_copy or self.binding.api.load(saved)), player, options)
end

---Playing the ranks on the copy tells which of the game's own ids they are.
---@param action qipai.Action
---@return qipai.Action
function GameRequest:from_worker(action)
  local is_play = type(action) == "table" or type(action) == "string" and action ~= "show"
  if not (self.foreign_copy and is_play) then
    return action
  end
  local ranks = tostring(self.binding.api.hand(action))
  return assert(self.foreign_copy:play(self.player, ranks)).cards
end

return GameRequest
