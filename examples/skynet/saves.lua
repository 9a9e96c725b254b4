-- The saved files: one for each table, and one for each day's deals. They hold every hand, so only their
-- owner may read them.
local skynet = require "skynet"
local shell = require "shell"

local GIVEN_FOLDER = skynet.getenv "saves"
local FOLDER = GIVEN_FOLDER or "saves"
local NO_SUCH_FILE = 2 -- ENOENT
local TABLE_FILES = ("[0-9a-f]"):rep(12) .. ".jsonl"
-- For `find`. Version 0.1 also left `.game` files, with hands in them.
local IS_SAVE = ([[\( -name '%s*' -o -name 'deals-*.jsonl' -o -name '*.game' -o -name '*.game.new' \)]])
  :format(TABLE_FILES)
local IS_UMASK_PRIVATE = shell("umask"):find "77%s*$" ~= nil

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

---Lua cannot set a file's mode, so unless the server's own umask will do, a shell creates the file.
---@param name string
local function create_private(name)
  if IS_UMASK_PRIVATE then
    assert(io.open(name, "ab")):close()
  else
    shell('umask 077 && : >> "$1"', name)
  end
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

---@param file file*
---@param text string
local function write_and_close(file, text)
  local written, failure = file:write(text)
  assert(file:close())
  assert(written, failure)
end

---It never creates the file.
---@param name string
---@param offset integer
---@param text string
local function write_at(name, offset, text)
  local file = assert(io.open(name, "r+b"))
  file:setvbuf "no" -- Or else seeking would read a block.
  file:seek("set", offset)
  write_and_close(file, text)
end

---Renaming is atomic, so a killed server leaves either the old file or the new one.
local function replace_file(name, temporary, text)
  create_private(temporary)
  write_and_close(assert(io.open(temporary, "wb")), text)
  assert(os.rename(temporary, name))
end

---It raises if it fails, and leaves the file as it was.
---@param id string
---@param text string
function saves.write_text(id, text)
  local temporary = path(id) .. ".new"
  local saved, failure = pcall(replace_file, path(id), temporary, text)
  if not saved then
    os.remove(temporary)
    error(failure, 0)
  end
end

---Writes into a save, at a fraction of the cost of replacing it. A failure may leave the text's beginning.
---@param id string
---@param offset integer
---@param text string
---@return boolean written
function saves.write_at(id, offset, text)
  return (pcall(write_at, path(id), offset, text))
end

---Adds a line to a file that other services add to as well. It raises if it fails.
---@param id string
---@param line string
function saves.add_to_shared(id, line)
  create_private(path(id))
  local file = assert(io.open(path(id), "a+b"))
  file:setvbuf "no" -- One write is not mixed with another's.
  local ends_in_part_of_a_line = file:seek("end", -1) and file:read(1) ~= "\n"
  write_and_close(file, (ends_in_part_of_a_line and "\n" or "") .. line .. "\n")
end

---@param id string
---@param is_wanted fun(line: string): boolean
---@return boolean
function saves.any_line(id, is_wanted)
  local file <close> = io.open(path(id), "rb")
  if file then
    for line in file:lines() do
      if is_wanted(line) then
        return true
      end
    end
  end
  return false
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
