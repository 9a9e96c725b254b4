-- Saved tables, a file each.
local skynet = require "skynet"

local FOLDER = skynet.getenv "saves" or "."
local NO_SUCH_FILE = 2 -- ENOENT

local saves = {}

local function path(id)
  return ("%s/%s.jsonl"):format(FOLDER, id)
end

---Raises unless the folder can be written to.
function saves.check()
  assert(io.open(path "_check", "wb")):close()
  saves.remove "_check"
end

local function write_file(name, mode, text)
  local file = assert(io.open(name, mode))
  local written, failure = file:write(text)
  assert(file:close())
  assert(written, failure)
end

---Renaming is atomic, so a killed server leaves either the old file or the new one.
local function replace_file(name, temporary, text)
  write_file(temporary, "wb", text)
  assert(os.rename(temporary, name))
end

local function log_failure(id, failure)
  skynet.error(("Cannot save table %s: %s"):format(id, failure))
end

---A failure is logged and not raised: the game can go on, and its next move is saved if possible.
---@param id string
---@param text string
function saves.write_text(id, text)
  local temporary = path(id) .. ".new"
  local saved, failure = pcall(replace_file, path(id), temporary, text)
  if not saved then
    os.remove(temporary)
    log_failure(id, failure)
  end
end

---Adds a line to a save, at a fraction of the cost of replacing it. A failure is logged, and may leave
---part of the line.
---@param id string
---@param line string
function saves.add_line(id, line)
  local saved, failure = pcall(write_file, path(id), "ab", "\n" .. line)
  if not saved then
    log_failure(id, failure)
  end
end

---Returns nil if there is no such save. An unreadable one raises.
---@param id string
---@return string?
function saves.read_text(id)
  local file, failure, code = io.open(path(id), "rb")
  if not file then
    assert(code == NO_SUCH_FILE, failure)
    return nil
  end
  local text, read_failure = file:read "a"
  file:close()
  return assert(text, read_failure)
end

---@param id string
function saves.remove(id)
  os.remove(path(id))
end

return saves
