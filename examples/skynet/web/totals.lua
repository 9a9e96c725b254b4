-- What is counted over the whole server: connections, tables and failing saves. The main service keeps it.
local skynet = require "skynet"
local settings = require "settings"

local LIMITS = { connections = settings.max_connections, tables = settings.max_tables }
local NEW_TABLE = "new"

local totals = {}
local counts = { connections = 0, tables = 0 }
---@type table<string, true> The ids of the tables that cannot be saved.
local unsaved = {}

---@param kind "connections"|"tables"
---@return boolean added False at the limit.
function totals.add(kind)
  local has_room = counts[kind] < LIMITS[kind]
  counts[kind] = counts[kind] + (has_room and 1 or 0)
  return has_room
end

---@param kind "connections"|"tables"
function totals.remove(kind)
  counts[kind] = counts[kind] - 1
end

---A full disk stops every table, and the log says so once.
---@param cause string
---@param id? string Nil for a table that was therefore not opened.
function totals.save_failed(cause, id)
  if not next(unsaved) then
    skynet.error(("Cannot save, so tables pause: %s"):format(cause))
  end
  unsaved[id or NEW_TABLE] = true
end

---@param id string A table that was saved, or has closed.
function totals.no_longer_unsaved(id)
  local was_failing = next(unsaved) ~= nil
  unsaved[id], unsaved[NEW_TABLE] = nil, nil
  if was_failing and not next(unsaved) then
    skynet.error "No table is paused any more"
  end
end

return totals
