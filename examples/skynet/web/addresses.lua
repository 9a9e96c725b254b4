-- Where the services are. A table's id says which one holds it, so no directory is needed.
local random_hex = require "web.random_hex"
local settings = require "settings"

local ID_BYTES = 6

local addresses = { TOTALS = ".example.totals", PUZZLES = ".example.puzzles" }

---@param number integer From 1 to `settings.services`.
---@return string
function addresses.table_service(number)
  return ".example.tables." .. number
end

---@return string
function addresses.new_table_id()
  return random_hex(ID_BYTES)
end

---Returns nil for text that is no id, so that it never becomes part of a file's name.
---@param id string
---@return string?
function addresses.holder_of(id)
  if #id == 2 * ID_BYTES and id:find "^[0-9a-f]+$" then
    return addresses.table_service(tonumber(id, 16) % settings.services + 1)
  end
end

return addresses
