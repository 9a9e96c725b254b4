---@meta
-- The native methods of a `Hand`, for the Lua language server. Nothing loads this file.
-- luacheck: no unused

--- Checked cards, with the habits of the API that made them. It has `#`, `==` and `tostring`.
---@class qipai.Hand
---@operator len: integer
local Hand = {}

--- The cards, in the form that the hand was made from.
---@return qipai.Play
function Hand:cards() end

--- How many cards of the rank there are.
---@param rank qipai.Rank|string
---@return integer
function Hand:count(rank) end

--- Whether all the cards are here.
---@param cards qipai.Cards
---@return boolean
function Hand:has(cards) end

--- Adds the cards to this hand.
---@param cards qipai.Cards
---@return qipai.Hand self
function Hand:add(cards) end

--- Takes the cards out of this hand.
---@param cards qipai.Cards
---@return qipai.Hand self
function Hand:remove(cards) end

--- `ddz.classify` of this hand.
---@return qipai.Group? group
---@return qipai.Code? code
---@return string? message
function Hand:classify() end

--- `ddz.describe` of this hand.
---@return string? name
---@return qipai.Code? code
---@return string? message
function Hand:describe() end

--- `ddz.readings` of this hand.
---@return qipai.Group[]
function Hand:readings() end

--- `ddz.beats` of this hand.
---@param last? qipai.Last
---@return boolean
function Hand:beats(last) end

--- `ddz.check` of this hand.
---@param cards qipai.Cards
---@param last? qipai.Last
---@param declared? qipai.Reading
---@return qipai.Group? group
---@return qipai.Code? code
---@return string? message
function Hand:check(cards, last, declared) end

--- `ddz.moves` of this hand.
---@param last? qipai.Last
---@return qipai.Play[]
function Hand:moves(last) end

--- `ddz.hints` of this hand.
---@param last? qipai.Last
---@return qipai.Play[]
function Hand:hints(last) end

--- `ddz.value` of this hand.
---@return integer sum
---@return integer rounds
function Hand:value() end

--- `ddz.split` of this hand.
---@param options? qipai.SplitOptions
---@return qipai.Split
function Hand:split(options) end

--- `ddz.bid` of this hand.
---@param options? qipai.BidOptions
---@return integer|boolean
function Hand:bid(options) end

--- `ddz.double` of this hand.
---@param options? qipai.DoubleOptions
---@return boolean
function Hand:double(options) end

return Hand
