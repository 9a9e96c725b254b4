-- Text that nobody can guess, for tables' ids and seats' tokens. skynet's own `randomkey` is predictable.
local crypt = require "skynet.crypt"

local source = assert(io.open("/dev/urandom", "rb"))

---@param bytes integer
---@return string
return function(bytes)
  return crypt.hexencode(assert(source:read(bytes)))
end
