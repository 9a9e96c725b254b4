-- Saved tables, a file each.
local skynet = require "skynet"
local ddz = require "qipai.doudizhu"

local FOLDER = skynet.getenv "saves" or "."
local NO_SUCH_FILE = 2 -- ENOENT

local saves = {}

---@alias SaveKind "game"|"jsonl" The file's ending: that of the line protocol's tables, or of the page's.

local function path(id, kind)
  return ("%s/%s.%s"):format(FOLDER, id, kind or "game")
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
---@param kind SaveKind
---@param text string
function saves.write_text(id, kind, text)
  local temporary = path(id, kind) .. ".new"
  local saved, failure = pcall(replace_file, path(id, kind), temporary, text)
  if not saved then
    os.remove(temporary)
    log_failure(id, failure)
  end
end

---Adds a line to a save, at a fraction of the cost of replacing it. A failure is logged, and may leave
---part of the line.
---@param id string
---@param kind SaveKind
---@param line string
function saves.add_line(id, kind, line)
  local saved, failure = pcall(write_file, path(id, kind), "ab", "\n" .. line)
  if not saved then
    log_failure(id, failure)
  end
end

---Returns nil if there is no such save. An unreadable one raises.
---@param id string
---@param kind SaveKind
---@return string?
function saves.read_text(id, kind)
  local file, failure, code = io.open(path(id, kind), "rb")
  if not file then
    assert(code == NO_SUCH_FILE, failure)
    return nil
  end
  local text, read_failure = file:read "a"
  file:close()
  return assert(text, read_failure)
end

---Writes the players' names on the first line, then the referee's own string.
function saves.write(id, game, names)
  saves.write_text(id, "game", table.concat(names, " ") .. "\n" .. game:save())
end

---Returns the game and the names, or nothing if there is no save. A damaged or unreadable one raises.
function saves.read(id)
  local text = saves.read_text(id, "game")
  if not text then
    return
  end
  local line, saved = text:match "([^\n]*)\n?(.*)"
  local game, names = ddz.load(saved), {}
  for name in line:gmatch "%S+" do
    names[#names + 1] = name
  end
  return game, names
end

---@param id string
---@param kind? SaveKind
function saves.remove(id, kind)
  os.remove(path(id, kind))
end

return saves
