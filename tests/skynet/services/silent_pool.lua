-- Stands in for the pool, and never answers a request.
local skynet = require "skynet.manager"

local held, unsent = {}, {}

skynet.start(function()
  skynet.dispatch("lua", function(_, _, command, request)
    if command == "held" then
      skynet.retpack(held)
    else
      held[#held + 1], unsent[#unsent + 1] = request, skynet.response()
    end
  end)
  skynet.register ".qipai"
end)
