-- Prepares a call's arguments for a worker.
local in_place = require "qipai.skynet.in_place"
local plain = require "qipai.skynet.plain"

---The arguments as plain data. If they are not plain already, a mistake in them is raised here.
---@param call fun(subject: any, options: any): any
---@param subject any A view or a player.
---@param options any
---@return any subject
---@return any options
return function(call, subject, options)
  if plain.is_plain(subject) and plain.is_plain(options) then
    return subject, options
  end
  local function read(...)
    return in_place(call, ...)
  end
  read(subject, options)
  return plain.copy_as_read(read, subject, options)
end
