-- Keeps one table's record on disk, and knows what a restart would bring back.
local skynet = require "skynet"
local addresses = require "web.addresses"
local archive = require "web.archive"
local journal = require "web.journal"
local records = require "web.records"

---@class Keeper
---@field id string
---@field line? string The record as it was last saved.
---@field used? integer How much of the file is in use. It is not known at first, nor after a failure.
---@field is_failing? boolean
local Keeper = {}
Keeper.__index = Keeper

---@param id string
---@return Keeper
function Keeper.new(id)
  return setmetatable({ id = id }, Keeper)
end

---Returns nil if there is no save. A damaged one raises.
---@return Record?
function Keeper:load()
  local line = journal.read(self.id)
  if not line then
    return nil
  end
  local record = records.decode(line)
  if record.is_unarchived and archive.has(record.finished) then
    record.is_unarchived = nil
  end
  self.line = records.encode(record)
  return record
end

---A copy of the record as it was last saved.
---@return Record
function Keeper:last_saved()
  return records.decode(self.line)
end

---A finished deal is archived between two saves, so that a kill neither loses it nor adds it twice.
---@param record Record
function Keeper:write(record)
  local line, used = records.encode(record), self.used
  self.used = nil
  self.used = journal.write(self.id, line, used)
  if record.is_unarchived then
    archive.add(record.finished)
    record.is_unarchived = nil
    return self:write(record)
  end
  self.line = line
end

---@param record Record
---@return boolean saved
function Keeper:save(record)
  local is_new = self.line == nil
  local saved, failure = pcall(self.write, self, record)
  if saved and (self.is_failing or is_new) then
    skynet.send(addresses.TOTALS, "lua", "no_longer_unsaved", self.id)
  elseif not saved and not self.is_failing then
    skynet.send(addresses.TOTALS, "lua", "save_failed", failure, not is_new and self.id or nil)
  end
  self.is_failing = not saved
  return saved
end

function Keeper:remove()
  journal.remove(self.id)
  if self.is_failing and self.line then
    skynet.send(addresses.TOTALS, "lua", "no_longer_unsaved", self.id)
  end
end

return Keeper
