-- A table's save: a line of JSON for each change, of which the last whole one counts.
local json = require "dkjson"
local saves = require "saves"

local MAX_LINES = 100

local journal = {}

---@param id string
---@param record table
---@param written integer How many records came before it since the table was opened.
function journal.write(id, record, written)
  local write = written % MAX_LINES == 0 and saves.write_text or saves.add_line
  write(id, json.encode(record))
end

---Returns nil if there is no save. One without a whole line raises.
---@param id string
---@return table?
function journal.read(id)
  local text, last = saves.read_text(id), nil
  if not text then
    return nil
  end
  for line in text:gmatch "[^\n]+" do
    last = json.decode(line) or last
  end
  return assert(last, "no line of it is JSON")
end

---@param id string
function journal.remove(id)
  saves.remove(id)
end

return journal
