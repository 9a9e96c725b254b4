-- Makes a table of functions the requests that this service answers.
local skynet = require "skynet"

---@param requests table<string, function>
return function(requests)
  skynet.dispatch("lua", function(session, _, name, ...)
    local answer = requests[name](...)
    if session ~= 0 then -- It was called, and not just sent.
      skynet.retpack(answer)
    end
  end)
end
