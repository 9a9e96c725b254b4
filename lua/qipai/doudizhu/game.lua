---@meta
-- The native methods of a game, for the Lua language server. Nothing loads this file.
-- luacheck: no unused

--- The referee of one deal. A refused action changes nothing.
---@class qipai.Game
local Game = {}

--- What the game waits for.
---@return qipai.Phase
function Game:phase() end

--- Who is to act, until the game is over.
---@return qipai.Player?
function Game:turn() end

--- Who won the bidding.
---@return qipai.Player?
function Game:landlord() end

--- Takes a bid: 0 to 3 points, or whether to call or rob.
---@param player qipai.Player
---@param bid integer|boolean
---@return true? accepted
---@return qipai.Code? code
---@return string? message
function Game:bid(player, bid) end

--- Takes a player's choice whether to double.
---@param player qipai.Player
---@param yes boolean
---@return true? accepted
---@return qipai.Code? code
---@return string? message
function Game:double(player, yes) end

--- Takes a play or a pass.
---@param player qipai.Player
---@param cards qipai.Cards
---@param declared? qipai.Group
---@return qipai.Played? played
---@return qipai.Code? code
---@return string? message
function Game:play(player, cards, declared) end

--- Whichever of `bid`, `double` and `play` the action is for.
---@param player qipai.Player
---@param action integer|boolean|qipai.Cards
---@param declared? qipai.Group
---@return true|qipai.Played|nil accepted
---@return qipai.Code? code
---@return string? message
function Game:act(player, action, declared) end

--- All that the player may know.
---@param player qipai.Player
---@return qipai.GameView
function Game:view(player) end

--- How the game ended, once it has.
---@return qipai.Result?
function Game:result() end

--- The game as a string for `ddz.load`. It holds every hand.
---@return string
function Game:save() end

return Game
