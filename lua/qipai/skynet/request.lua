-- What a client asks of a worker, and how it is answered.
local core = require "qipai.core"

local request = { VERSION = core.version }

---@class qipai.skynet.Request A call of the module, as plain data.
---@field version string That of the client's qipai. Another version might answer otherwise.
---@field call "act"|"choose"|"analyse"|"review"|"solve"|"puzzle"
---@field subject? table|string A view, a saved game, an endgame or the options of a puzzle.
---@field options? table
---@field level? string The level that a review asks for.
---@field with table The argument of `with`: the rules, and the ids in which to answer.
---@field weights? qipai.skynet.WeightFile Nil for the built-in ones.

---@class qipai.skynet.WeightFile
---@field path string
---@field checksum integer

---@class qipai.skynet.Calls The native side of a client or a worker.
---Beside these fields it has a function for each of a client's calls. One reads its arguments as its
---namesake in the module does, and returns the answer, or for slow work nil and a request.
---@field with fun(options: table): table As `ddz.with`, over no habit but the weights.
---@field weights? qipai.skynet.WeightFile
---@field think_time fun(game: qipai.Game, player: integer, action: any, options?: table): number

---@type fun(with: table): qipai.skynet.Calls Takes the argument of `ddz.with`, and raises as that does.
request.calls = core.pool().with

---@param calls qipai.skynet.Calls Those with the request's weights.
---@param asked qipai.skynet.Request
---@return any ... What the call returns.
function request.answer(calls, asked)
  return calls.with(asked.with)[asked.call](asked.subject, asked.options)
end

return request
