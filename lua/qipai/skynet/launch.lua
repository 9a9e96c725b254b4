-- Starts a service from a module, so that the pool needs no entry in skynet's `luaservice`.
local skynet = require "skynet"

---Calls the function that `module` returns, with `...`, in a new service.
---@param module string
---@param ... any
---@return integer address
return function(module, ...)
  local address = skynet.newservice("service_cell", module)
  skynet.call(address, "lua", "init", ("require(%q)(...)"):format(module), ...)
  return address
end
