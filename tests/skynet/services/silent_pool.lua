-- Stands in for the pool, and never answers a request.
local skynet = require "skynet.manager"

local held = {}

skynet.start(function()
  skynet.dispatch("lua", function(_, _, command)
    if command == "ask" then
      held[#held + 1] = skynet.response()
    else
      skynet.retpack(#held)
    end
  end)
  skynet.register ".qipai"
end)
