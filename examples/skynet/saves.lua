-- Saved games, a file each: the players' names on the first line, then the referee's own string.
local skynet = require "skynet"
local ddz = require "qipai.doudizhu"

local FOLDER = skynet.getenv "saves" or "."

local saves = {}

local function path(id)
  return ("%s/%s.game"):format(FOLDER, id)
end

---Raises unless the folder can be written to.
function saves.check()
  assert(io.open(path "_check", "wb")):close()
  saves.remove "_check"
end

function saves.write(id, game, names)
  -- Renaming is atomic, so a killed server leaves either the old save or the new one.
  local file = assert(io.open(path(id) .. ".new", "wb"))
  assert(file:write(table.concat(names, " "), "\n", game:save()))
  assert(file:close())
  assert(os.rename(path(id) .. ".new", path(id)))
end

---Returns the game and the names, or nothing if there is no save. A damaged one raises.
function saves.read(id)
  local file = io.open(path(id), "rb")
  if not file then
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
