-- A table's save: a line of JSON for each change, of which the last whole one counts.
local json = require "dkjson"
local saves = require "saves"
local tokens = require "web.tokens"

local MAX_LINES = 100

local journal = {}

---It raises if it fails.
---@param id string
---@param line string
---@param written integer How many lines came before it since the table was opened.
function journal.write(id, line, written)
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
    pcall(saves.write_text, id, hashed) -- Or else the table's next save does it.
  end
  return hashed
end

---A save that cannot be read is left for `read` to report.
function journal.hash_stored_tokens()
  for id in saves.ids() do
    pcall(read_with_tokens_hashed, id)
  end
end

---Returns the last whole line, or nil if there is no save. One without a whole line raises.
---@param id string
---@return string?
function journal.read(id)
  local text, lines = read_with_tokens_hashed(id), {}
  if not text then
    return nil
  end
  for line in text:gmatch "[^\n]+" do
    lines[#lines + 1] = line
  end
  for at = #lines, 1, -1 do
    if json.decode(lines[at]) then
      return lines[at]
    end
  end
  error "no line of it is JSON"
end

---@param id string
function journal.remove(id)
  saves.remove(id)
end

return journal
