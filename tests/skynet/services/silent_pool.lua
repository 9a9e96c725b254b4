-- Stands in for the pool, and never answers a request.
local skynet = require "skynet.manager"

local held = {}

skynet.start(function()
  skynet.dispatch("lua", function(_, _, command)
    if command == "held" then
      skynet.retpack(#held)
    else
      held[#held + 1] = skynet.response()
    end
  end)
  skynet.register ".qipai"
end)
