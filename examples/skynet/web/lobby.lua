-- The open tables of this service, by id.
local skynet = require "skynet"
local Keeper = require "web.keeper"
local WebTable = require "web.table"
local addresses = require "web.addresses"
local host = require "web.host"

local FULL = "the server has too many tables; try again later"

local lobby = {}
---@type table<string, WebTable>
local open_tables = {}

---It yields.
---@return boolean
local function reserve_place()
  return skynet.call(addresses.TOTALS, "lua", "add", "tables")
end

local function free_place()
  skynet.send(addresses.TOTALS, "lua", "remove", "tables")
end

---A table that fails keeps its save, so its players can join it again.
---@param web_table WebTable
local function run_and_close(web_table)
  local finished, failure = xpcall(host, debug.traceback, web_table)
  open_tables[web_table.id] = nil
  free_place()
  if finished then
    web_table.keeper:remove()
  else
    skynet.error(failure)
  end
  for client in pairs(web_table.clients) do
    web_table:release(client)
    if finished then
      client:refuse("no_table", "the players have left")
    else
      client:close("server_error", "the table was closed")
    end
  end
end

---@param keeper Keeper
---@param record Record
local function add(keeper, record)
  open_tables[keeper.id] = WebTable.new(keeper, record)
  skynet.fork(run_and_close, open_tables[keeper.id])
  return open_tables[keeper.id]
end

---Returns a new table that has been saved, or nil, a code and a message.
---@param id string
---@param record Record
function lobby.open(id, record)
  local keeper = Keeper.new(id)
  if not reserve_place() then
    return nil, "too_many_tables", FULL
  elseif not keeper:save(record) then
    free_place()
    return nil, "cannot_save", "the server cannot save a table now; try again later"
  end
  return add(keeper, record)
end

---@param id string
---@param has_place boolean
local function load(id, has_place)
  local keeper = Keeper.new(id)
  local loaded, record = pcall(keeper.load, keeper)
  if not loaded then
    skynet.error(("Cannot load table %s: %s"):format(id, record))
    return nil, "bad_save", "the table's save cannot be read"
  elseif not record then
    return nil, "no_table", "there is no such table"
  elseif not has_place then
    return nil, "too_many_tables", FULL
  end
  return add(keeper, record)
end

---Returns the table that is open or saved under `id`, or nil, a code and a message.
---@param id string
function lobby.find(id)
  local has_place = not open_tables[id] and reserve_place()
  -- Another client may have opened it meanwhile.
  local loaded, code, message
  if not open_tables[id] then
    loaded, code, message = load(id, has_place)
  end
  if has_place and not loaded then
    free_place()
  end
  return open_tables[id], code, message
end

return lobby
