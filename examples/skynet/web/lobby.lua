-- The open tables, by id.
local skynet = require "skynet"
local WebTable = require "web.table"
local random_hex = require "web.random_hex"
local settings = require "settings"

local ID_BYTES = 6
local FULL = "the server has too many tables; try again later"

local lobby = {}
local open_tables, open_count = {}, 0

---@param web_table WebTable
local function run_and_close(web_table)
  local finished, failure = xpcall(web_table.run, debug.traceback, web_table)
  open_tables[web_table.id], open_count = nil, open_count - 1
  if not finished then
    skynet.error(failure)
    for connection in pairs(web_table.connections) do
      connection:close("server_error", "the table was closed")
    end
  end
end

---@param web_table WebTable
local function add(web_table)
  open_tables[web_table.id], open_count = web_table, open_count + 1
  skynet.fork(run_and_close, web_table)
  return web_table
end

---Returns a new table, or nil, a code and a message.
---@param room string
---@param skill string
function lobby.open(room, skill)
  if open_count >= settings.max_tables then
    return nil, "too_many_tables", FULL
  end
  return add(WebTable.new(random_hex(ID_BYTES), room, skill))
end

---Returns the table that is open or saved under `id`, or nil, a code and a message.
---@param id string From a client.
function lobby.find(id)
  if open_tables[id] then
    return open_tables[id]
  end
  -- The id becomes part of a file's name.
  local loaded, web_table = true, nil
  if #id == 2 * ID_BYTES and id:find "^%x+$" then
    loaded, web_table = pcall(WebTable.load, id)
  end
  if not loaded then
    skynet.error(("Cannot load table %s: %s"):format(id, web_table))
    return nil, "bad_save", "the table's save cannot be read"
  elseif not web_table then
    return nil, "no_table", "there is no such table"
  elseif open_count >= settings.max_tables then
    return nil, "too_many_tables", FULL
  end
  return add(web_table)
end

return lobby
