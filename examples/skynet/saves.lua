-- Saved games, a file each: the players' names on the first line, then the referee's own string.
local skynet = require "skynet"
local ddz = require "qipai.doudizhu"

local FOLDER = skynet.getenv "saves" or "."
local NO_SUCH_FILE = 2 -- ENOENT

local saves = {}

local function path(id)
  return ("%s/%s.game"):format(FOLDER, id)
end

---Raises unless the folder can be written to.
function saves.check()
  assert(io.open(path "_check", "wb")):close()
  saves.remove "_check"
end

local function write_file(name, text)
  local file = assert(io.open(name, "wb"))
  local written, failure = file:write(text)
  assert(file:close())
  assert(written, failure)
end

---Renaming is atomic, so a killed server leaves either the old file or the new one.
local function replace_file(name, temporary, text)
  write_file(temporary, text)
  assert(os.rename(temporary, name))
end

---A failure is logged and not raised: the game can go on, and its next move is saved if possible.
function saves.write(id, game, names)
  local temporary = path(id) .. ".new"
  local text = table.concat(names, " ") .. "\n" .. game:save()
  local saved, failure = pcall(replace_file, path(id), temporary, text)
  if not saved then
    os.remove(temporary)
    skynet.error(("Cannot save table %s: %s"):format(id, failure))
  end
end

---Returns the game and the names, or nothing if there is no save. A damaged or unreadable one raises.
function saves.read(id)
  local file, failure, code = io.open(path(id), "rb")
  if not file then
    assert(code == NO_SUCH_FILE, failure)
    return
  end
  local line, saved = file:read("l", "a")
  file:close()
  local game, names = ddz.load(saved), {}
  for name in line:gmatch "%S+" do
    names[#names + 1] = name
  end
  return game, names
end

function saves.remove(id)
  os.remove(path(id))
end

return saves
