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
---@param yes boolean|integer True is a factor of 2.
---@return true? accepted
---@return qipai.Code? code
---@return string? message
function Game:double(player, yes) end

--- Shows the player's hand, before the first lead. It takes no turn.
---@param player qipai.Player
---@return true? accepted
---@return qipai.Code? code
---@return string? message
function Game:show(player) end

--- Takes a play or a pass.
---@param player qipai.Player
---@param cards qipai.Cards
---@param declared? qipai.Reading
---@return qipai.Played? played
---@return qipai.Code? code
---@return string? message
function Game:play(player, cards, declared) end

--- Whichever of `bid`, `double`, `show` and `play` the action is for.
---@param player qipai.Player
---@param action qipai.Action|qipai.Hand
---@param declared? qipai.Reading
---@return true|qipai.Played|nil accepted
---@return qipai.Code? code
---@return string? message
function Game:act(player, action, declared) end

--- As `act`, and marks the action as made for an absent player.
---@param player qipai.Player
---@param action qipai.Action|qipai.Hand
---@param declared? qipai.Reading
---@return true|qipai.Played|nil accepted
---@return qipai.Code? code
---@return string? message
function Game:auto(player, action, declared) end

--- What `ddz.act` gives for the player's view, without building it.
---@param player qipai.Player
---@param options? qipai.RobotOptions
---@return qipai.Action
---@return qipai.Group? reading Only for a play: with wild cards, or in a puzzle if it has several.
function Game:robot(player, options) end

--- The seconds, from 0.3 to 15, that a person might take before `action`. Nothing sleeps.
---@param player qipai.Player
---@param action qipai.Action One that the player may take now.
---@param options? qipai.RobotOptions
---@return number seconds
function Game:think_time(player, action, options) end

--- The actions without cards that `act` would accept from the player now: bids, doubles, a pass, `"show"`.
---@param player qipai.Player
---@return qipai.Action[]
function Game:choices(player) end

--- All that the player, or a spectator, may know.
---@param player qipai.Player|"spectator"
---@return qipai.GameView
function Game:view(player) end

--- What the player or a spectator may know of all that has happened. `"all"` holds every hand.
---@param player qipai.Player|"spectator"|"all"
---@return qipai.Event[]
function Game:events(player) end

--- A new game, as this one stood after `n` actions.
---@param n integer
---@return qipai.Game
function Game:at(n) end

--- How the game ended, once it has.
---@return qipai.Result?
function Game:result() end

--- The game as a string for `ddz.load`. It holds every hand.
---@return string
function Game:save() end

return Game
