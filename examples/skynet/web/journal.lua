-- A table's save: a line of JSON for each change, of which the last whole one counts.
local json = require "dkjson"
local saves = require "saves"
local tokens = require "web.tokens"

local MAX_BYTES = 128 * 1024

local journal = {}

---A full file begins again, with its old lines blanked. Replacing it would free its blocks, for which
---some disks take 30 ms. The new line is written first, so a kill leaves that or the last old one.
---@param id string
---@param line string
---@param used integer
local function write_in_place(id, line, used)
  if used + 1 + #line <= MAX_BYTES then
    return saves.write_at(id, used, "\n" .. line) and used + 1 + #line
  end
  return saves.write_at(id, 0, line .. ("\n"):rep(used - #line)) and #line
end

---It raises if it fails.
---@param id string
---@param line string
---@param used? integer What the last call returned. Without that, the file is replaced.
---@return integer used The bytes up to the end of the line. Any after them are blank.
function journal.write(id, line, used)
  local now_used = used and write_in_place(id, line, used)
  if not now_used then
    saves.write_text(id, line)
  end
  return now_used or #line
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

---A kill can leave a line's beginning, or its end.
---@param line string
local function is_whole(line)
  local value, rest = json.decode(line)
  return type(value) == "table" and not line:find("%S", rest)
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
    if is_whole(lines[at]) then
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
