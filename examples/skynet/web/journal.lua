-- A table's save: a line of JSON for each change, of which the last whole one counts.
local json = require "dkjson"
local saves = require "saves"
local tokens = require "web.tokens"

local MAX_LINES = 100

local journal = {}

---@param id string
---@param record table
---@param written integer How many records came before it since the table was opened.
function journal.write(id, record, written)
  local line = json.encode(record)
  if written % MAX_LINES == 0 or not saves.add_line(id, line) then
    saves.write_text(id, line)
  end
end

---Version 0.1 saved the tokens themselves. This replaces them in every line, even one that was cut short.
---@param id string
---@return string? text
local function read_with_tokens_hashed(id)
  local text = saves.read_text(id)
  if not text then
    return nil
  end
  local hashed, count = text:gsub('"token":"(%w*)', function(token)
    return '"token_hash":"' .. tokens.hash(token)
  end)
  if count > 0 then
    saves.write_text(id, hashed)
  end
  return hashed
end

---A save that cannot be read is left for `read` to report.
function journal.hash_stored_tokens()
  for id in saves.ids() do
    pcall(read_with_tokens_hashed, id)
  end
end

---Returns nil if there is no save. One without a whole line raises.
---@param id string
---@return table?
function journal.read(id)
  local text, last = read_with_tokens_hashed(id), nil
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
