---@meta
-- What `ddz.review` takes and returns, for the Lua language server. Nothing loads this file.

---@class qipai.ReviewOptions: qipai.RobotOptions
---@field player? qipai.Player|"all" Whose moves to review. A game that is not over needs it.

---@class qipai.Review
---@field level "strong"|"master" The level that judged it.
---@field moves qipai.ReviewedMove[] Every play and pass of the players reviewed, in order.
---@field calls qipai.ReviewedCall[] Their bids, doubles and showing, in order.
---@field players qipai.ReviewedPlayer[] By player.

---@class qipai.ReviewedMove
---@field index integer That of its event: `game:at(index - 1)` is the game that the player faced.
---@field player qipai.Player
---@field cards qipai.Play What was played.
---@field best qipai.Play The robot's choice from the same hand.
---@field group? qipai.Group With wild cards, the reading of `cards`.
---@field best_group? qipai.Group And that of `best`.
---@field win number The chance that the player's side wins after `cards`.
---@field loss number How much greater that chance is after `best`; 0 if it is not greater.
---@field forced boolean There was no other move.
---@field auto? true The move was made for an absent player.

---@class qipai.ReviewedCall
---@field index integer That of its event. A showing that was declined has that of the first lead.
---@field player qipai.Player
---@field kind "bid"|"double"|"show"
---@field made integer|boolean A bid as in its event, a factor (1 for no double), or whether they showed.
---@field best integer|boolean The call of `strong`.
---@field score number The player's expected score for the game after `made`.
---@field loss number How many points more it is after `best`; 0 if it is not more.
---@field auto? true The call was made for an absent player.

---@class qipai.ReviewedPlayer
---@field loss? number The sum of the player's losses, without the `auto` moves, if they were reviewed.
---@field call_loss? number The same for their calls, in points.
