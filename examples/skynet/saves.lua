-- Saved tables, a file each. They hold every hand, so only their owner may read them.
local skynet = require "skynet"
local shell = require "shell"

local GIVEN_FOLDER = skynet.getenv "saves"
local FOLDER = GIVEN_FOLDER or "saves"
local NO_SUCH_FILE = 2 -- ENOENT
local TABLE_FILES = ("[0-9a-f]"):rep(12) .. ".jsonl"
-- For `find`. Version 0.1 also left `.game` files, with hands in them.
local IS_SAVE = ([[\( -name '%s*' -o -name '*.game' -o -name '*.game.new' \)]]):format(TABLE_FILES)

local saves = {}

local function path(id)
  return ("%s/%s.jsonl"):format(FOLDER, id)
end

---Runs `find` on what lies directly in the folder, and returns what it prints.
---@param folder string
---@param expression string
local function find(folder, expression)
  return shell('find "$1/." ! -name . -prune ' .. expression, folder)
end

---A file that `io.open` creates is readable by all, and Lua cannot change that.
---@param name string
local function create_private(name)
  shell('umask 077 && : > "$1"', name)
end

---Also removes the temporary files of a killed server.
---@param folder string
local function make_saves_private(folder)
  find(folder, ("-type f -name '%s.new' -exec rm -f {} +"):format(TABLE_FILES))
  find(folder, ("-type f %s -exec chmod 600 {} +"):format(IS_SAVE))
end

---A folder that is shared, as /tmp is, must stay open to whoever else uses it.
local function make_folder_private_unless_shared()
  if find(FOLDER, "! " .. IS_SAVE) == "" then
    shell('if [ -O "$1" ] && [ ! -k "$1" ]; then chmod -- 700 "$1"; fi', FOLDER)
  end
end

---Makes the folder and its saves private. Raises unless it can be written to.
function saves.prepare_folder()
  shell('umask 077 && mkdir -p -- "$1"', FOLDER)
  if not GIVEN_FOLDER then -- Version 0.1 then saved into the working folder.
    make_saves_private "."
    find(".", ("-name '%s' -exec mv -n {} %s \\;"):format(TABLE_FILES, FOLDER))
  end
  make_saves_private(FOLDER)
  make_folder_private_unless_shared()
  create_private(path "_check")
  saves.remove "_check"
end

---@return fun(): string?
function saves.ids()
  return find(FOLDER, ("-name '%s'"):format(TABLE_FILES)):gmatch "(%x+)%.jsonl\n"
end

---It never creates the file.
local function append(name, text)
  local file = assert(io.open(name, "r+b"))
  file:seek "end"
  local written, failure = file:write(text)
  assert(file:close())
  assert(written, failure)
end

---Renaming is atomic, so a killed server leaves either the old file or the new one.
local function replace_file(name, temporary, text)
  create_private(temporary)
  append(temporary, text)
  assert(os.rename(temporary, name))
end

---A failure is logged and not raised: the game can go on, and its next move is saved if possible.
---@param id string
---@param text string
function saves.write_text(id, text)
  local temporary = path(id) .. ".new"
  local saved, failure = pcall(replace_file, path(id), temporary, text)
  if not saved then
    os.remove(temporary)
    skynet.error(("Cannot save table %s: %s"):format(id, failure))
  end
end

---Adds a line to a save, at a fraction of the cost of replacing it. A failure may leave part of the line.
---@param id string
---@param line string
---@return boolean added
function saves.add_line(id, line)
  return (pcall(append, path(id), "\n" .. line))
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
