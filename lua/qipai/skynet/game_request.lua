-- A request to `robot`, which carries a saved game.
local skynet = require "skynet"
local ranks_of = require("qipai.skynet.binding").ranks
local games = require "qipai.skynet.games"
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

---`game:robot` as a function whose errors have no position.
---@param game qipai.Game
local function robot_of(game)
  return function(player, options)
    local valid, action, reading = pcall(game.robot, game, player, options)
    if not valid then
      error(action, 0)
    end
    return action, reading
  end
end

---@param binding qipai.skynet.Binding
---@param game any
---@param player any
---@param options any
---@return qipai.skynet.GameRequest
function GameRequest.new(binding, game, player, options)
  if not games.is_game(game) then
    error("robot: game: expected a game, got " .. type(game), 0)
  end
  player, options = plain_arguments(robot_of(game), player, options)
  return setmetatable({ binding = binding, game = game, player = player, options = options }, GameRequest)
end

---The player comes last, so that the other fields lie where a pool of any version reads them.
---@return string
function GameRequest:pack()
  local binding, game = self.binding, self.game
  self.foreign_copy = games.copy_if_foreign(binding, game)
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

---The first ids of each rank in `wanted`, which are those that `game:robot` takes.
---@param ids integer[] A hand.
---@param ranks string Its ranks, in the same order.
---@param wanted string Ranks in that order too.
---@return integer[]
local function first_ids(ids, ranks, wanted)
  local found, at = {}, 0
  for rank in wanted:gmatch "." do
    at = assert(ranks:find(rank, at + 1, true))
    found[#found + 1] = ids[at]
  end
  return found
end

---A worker's play is in the client's ids. The hand in both spellings tells the game's own.
---@param action qipai.Action
---@param reading? qipai.Group
---@return qipai.Action
function GameRequest:from_worker(action, reading)
  local is_play = type(action) == "table" or type(action) == "string" and action ~= "show"
  if not (self.foreign_copy and is_play) then
    return action
  end
  ---@cast action qipai.Play
  local binding, copy, player = self.binding, assert(self.foreign_copy), self.player
  local hand, wanted = copy:view(player).hand, ranks_of(binding, action)
  if type(hand) ~= "table" then
    return assert(copy:play(player, wanted, reading)).cards
  end
  local _, _, saved = skynet.unpack(self.packed)
  local clients_hand = binding.api.load(saved):view(player).hand
  return first_ids(hand, ranks_of(binding, clients_hand), wanted)
end

return GameRequest
