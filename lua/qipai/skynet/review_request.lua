-- A request to `review`, which carries a saved game.
local skynet = require "skynet"
local ranks_of = require("qipai.skynet.binding").ranks
local games = require "qipai.skynet.games"
local in_place = require "qipai.skynet.in_place"
local plain_arguments = require "qipai.skynet.plain_arguments"

---@class qipai.skynet.ReviewRequest: qipai.skynet.Request
---@field binding qipai.skynet.Binding
---@field packed string
---@field foreign_copy? qipai.Game The game as it was sent, if its ids are not the client's.
local ReviewRequest = {}
ReviewRequest.__index = ReviewRequest

---The options as plain data. Any that need reading are tried on a game with no moves to review.
---@param api table
---@param game qipai.Game
---@param options any
---@return any
local function plain_options(api, game, options)
  local function review_start(_, given)
    return in_place(api.review, game:turn() and game:at(0) or game, given)
  end
  return (select(2, plain_arguments(review_start, nil, options)))
end

---@param api table
---@param game any
---@return qipai.Game
local function game_or_loaded(api, game)
  if games.is_game(game) then
    return game
  end
  local loads, loaded = pcall(api.load, game)
  -- `review` fails where `load` does, and words the error as a direct call would.
  return loads and loaded or in_place(api.review, game, nil)
end

---@param binding qipai.skynet.Binding
---@param game_or_saved any
---@param options any
---@return qipai.skynet.ReviewRequest
function ReviewRequest.new(binding, game_or_saved, options)
  local api = binding.api
  local game = game_or_loaded(api, game_or_saved)
  options = plain_options(api, game, options)
  return setmetatable({
    binding = binding,
    packed = skynet.packstring(binding.packed_options, "review", game:save(), options, binding.checksum),
    foreign_copy = games.copy_if_foreign(binding, game),
  }, ReviewRequest)
end

---@return string
function ReviewRequest:pack()
  return self.packed
end

---Reads the message, because the game and the options may have changed while the client waited.
---@return qipai.Review
function ReviewRequest:answer_in_place()
  local _, _, saved, options = skynet.unpack(self.packed)
  return in_place(self.binding.api.review, self.foreign_copy or saved, options)
end

---Rewrites the cards in the game's own ids, if those are not the client's.
---@param review qipai.Review
---@return qipai.Review
function ReviewRequest:from_worker(review)
  local game, binding = self.foreign_copy, self.binding
  if not game then
    return review
  end
  local played = {}
  for _, event in ipairs(game:events("all")) do
    played[event.index] = played[event.index] or event.cards
  end
  for _, move in ipairs(review.moves) do
    local made, best = ranks_of(binding, move.cards), ranks_of(binding, move.best)
    move.cards = played[move.index]
    local offered = best == made and move.cards or best
    move.best = assert(game:at(move.index - 1):play(move.player, offered, move.best_group)).cards
  end
  return review
end

return ReviewRequest
