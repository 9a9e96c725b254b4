-- The service that answers for puzzles. Its searches go to the robots' pool, so no table waits for them.
local skynet = require "skynet"
local Client = require "web.client"
local dispatch = require "web.dispatch"
local puzzles = require "web.puzzles"

-- The rest of the pool's queue stays free for the tables' robots and reviews.
local MOST_AT_ONCE = 8

local requests = {}
local at_work = 0

---@param sender { service: integer, fd: integer, language: Language }
---@param message table
function requests.run(sender, message)
  local client = Client.new(sender)
  if at_work == MOST_AT_ONCE then
    return client:refuse("busy", "the server is working on too many puzzles; try again")
  end
  at_work = at_work + 1
  client:run(puzzles, message)
  at_work = at_work - 1
end

skynet.start(function()
  dispatch(requests)
end)
