-- An annotation cannot be wrapped.
-- luacheck: max comment line length 140

--- The chance of each of the contest's patterns once six more cards have come.
---@class qipai.tichu.Chances
---@field DPA number the Dragon, the Phoenix and an ace
---@field DAA number the Dragon and two aces
---@field PAAA number the Phoenix and three aces
---@field DPMd number all four special cards

--- Cards that the hand must hold, such as `"DPA"`, or a kind of bomb.
---@alias qipai.tichu.Pattern string|"bomb"|"four_of_a_kind"|"straight_flush"
---@alias qipai.tichu.Patterns qipai.tichu.Pattern|qipai.tichu.Pattern[]

---@class qipai.tichu.Options
---@field size? integer the size of the complete hand, at most and by default 14
---@field gone? string cards known to be elsewhere

--- Tichu odds, before the exchange. Cards are `23456789TJQKA`, `D` (Dragon), `P` (Phoenix), `M` (Mah Jong)
--- and `d` (Dog); a suit, `g`, `k`, `b` or `r`, may follow a rank.
---@class qipai.tichu
--- Whether UVa 12806's rule calls Grand Tichu on these eight cards, and the chances behind it.
---@field grand fun(hand: string): boolean, qipai.tichu.Chances
--- The chance that the complete hand holds any of the patterns, then its exact numerator and denominator.
--- Patterns that take too much work give `nil, "budget", message`.
---@field odds fun(hand: string, patterns: qipai.tichu.Patterns, options?: qipai.tichu.Options): number?, integer|"budget", integer|string

---@type qipai.tichu
local tichu = require("qipai.core").tichu()

return tichu
