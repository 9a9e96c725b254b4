---@meta
-- What `ddz.audit` returns, for the Lua language server. Nothing loads this file.
-- luacheck: no unused

---@alias qipai.Account string|integer

---@class qipai.GameLabel
---@field id? string|integer What the server knows the game by. Findings give it back as text.
---@field time? number When it ended, in Unix seconds. If left out, it has just ended.

---@class qipai.AuditReport
---@field accounts qipai.RatedAccount[] The highest rating first.
---@field findings qipai.Finding[] The least likely by chance first.

---@class qipai.RatedAccount
---@field account qipai.Account
---@field games integer
---@field rating number About its share of games won, less that of `strong` in its place: 0 at best.
---@field error number The standard error of that.

---@alias qipai.Sign
---| "thrown_games"
---| "lucky_moves"|"lucky_calls"|"lucky_answers"|"few_missed_runs"|"few_misplays"
---| "few_departures"|"few_within_taste"|"few_beyond_taste"|"few_slips"|"few_oddities"|"few_outliers"
---| "few_costly_oversights"

---@alias qipai.PartOfPlay
---| "latest_games"|"first_half"|"second_half"|"after_first_turn"|"leads"|"as_landlord"|"as_peasant"

--- A reason for a person to look, never a verdict.
---@class qipai.Finding
---@field kind "feeds"|"sees_cards"|"assisted"
---@field account qipai.Account
---@field other? qipai.Account Who gained, if the account feeds.
---@field sign qipai.Sign What was counted.
---@field part? qipai.PartOfPlay Where, unless in all of its play.
---@field chance number The chance of evidence so strong against an honest account.
---@field count integer How many there were.
---@field expected number How many an honest account would have.
---@field out_of integer Games against `other`, own moves, or choices.
---@field moves qipai.CitedMove[] Up to three to look at, the most telling first.

---@class qipai.CitedMove
---@field save string The saved game, with every hand.
---@field id? string As given to `add`.
---@field time? integer As given to `add`.
---@field player qipai.Player
---@field index integer That of the move's event, and of its entry in a review.

---@class qipai.Audit
local audit = {}

--- Adds a finished game. It takes some milliseconds.
---@param game qipai.Game|string A game, or what `game:save` wrote.
---@param accounts (qipai.Account|false)[] By player. `false` leaves one out, such as the server's own robot.
---@param options? qipai.GameLabel
function audit:add(game, accounts, options) end

--- Adds the games of another audit, which stays as it is.
---@param other qipai.Audit|string An audit, or what `audit:save` wrote.
function audit:merge(other) end

--- The ratings and the findings so far.
---@return qipai.AuditReport
function audit:report() end

--- The audit as ASCII, for `ddz.audit` and `audit:merge`. It holds hidden cards.
---@return string
function audit:save() end

return audit
