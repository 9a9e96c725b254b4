-- A Dou Dizhu server that speaks lines of text. docs/skynet.md has its protocol and settings.
local skynet = require "skynet"
local socket = require "skynet.socket"
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local CardTable = require "card_table"
local saves = require "saves"

local BIDS = { pass = 0, ["0"] = 0, ["1"] = 1, ["2"] = 2, ["3"] = 3 }
local MAX_UNREAD = 4096
local USAGE = "say: join TABLE NAME (each up to 32 ASCII letters and digits)"

local house, tables = {}, {}

local function say(fd, ...)
  socket.write(fd, table.concat({ ... }, " ") .. "\n")
end

local function announce(open, ...)
  for _, fd in pairs(open.online) do
    say(fd, ...)
  end
end

local function prompt(open, player)
  if open.online[player] and open.game:turn() == player then
    local view = open.game:view(player)
    local left = ("%d/%d/%d"):format(view.players[1].left, view.players[2].left, view.players[3].left)
    say(open.online[player], "turn", view.phase, view.hand, view.last or "-", left)
  end
end

local function introduce_landlord(open, fd)
  local view = open.game:view(1)
  if view.landlord then
    say(fd, "landlord", view.landlord, view.bottom)
  end
end

function house.on_move(open, player, action)
  saves.write(open.id, open.game, open.names)
  announce(open, "move", player, (action == 0 or action == "") and "pass" or action)
  if type(action) == "number" then
    for _, fd in pairs(open.online) do
      introduce_landlord(open, fd)
    end
  end
  prompt(open, open.game:turn())
end

local function run(open)
  local finished, result = pcall(open.run, open)
  tables[open.id] = nil
  if finished then
    saves.remove(open.id)
    announce(open, "result", table.unpack(result.scores))
  else
    skynet.error(result)
    announce(open, "refused", "server_error", "the table was closed")
  end
  for _, fd in pairs(open.online) do
    skynet.fork(socket.close, fd)
  end
end

---The table that is open under `id`, or else its saved game, or else a new deal.
local function find_table(id)
  if not tables[id] then
    local game, names = saves.read(id)
    local open = CardTable.new(game or ddz.game { bidding = "points", force_landlord = true }, house)
    open.id, open.names, tables[id] = id, names or {}, open
    skynet.fork(run, open)
  end
  return tables[id]
end

---Whoever knows a name gets its seat: a real server takes the name from its login.
local function join(fd, line)
  local id, name = line:match "^join +(%w+) +(%w+)$"
  if not id or #id > 32 or #name > 32 then
    return say(fd, "refused", "bad_command", USAGE)
  end
  local found, open = pcall(find_table, id)
  if not found then
    return say(fd, "refused", "bad_save", open)
  end
  for player = 1, 3 do
    if (open.names[player] or name) == name then
      if open.online[player] then
        skynet.fork(socket.close, open.online[player])
      end
      open.names[player] = name
      saves.write(id, open.game, open.names)
      open:seat(player, fd)
      say(fd, "seat", player, open.game:view(player).hand)
      introduce_landlord(open, fd)
      prompt(open, player)
      return open, player
    end
  end
  say(fd, "refused", "table_full", "three others sit here")
end

local function act(open, player, line)
  if open.game:turn() ~= player then
    return nil, "not_your_turn", "wait for your turn"
  elseif line == "auto" then
    open:hurry()
    return true
  elseif open.game:phase() ~= "bidding" then
    return open:act(player, line)
  elseif BIDS[line] then
    return open:act(player, BIDS[line])
  end
  return nil, "bad_bid", "say 1, 2, 3 or pass"
end

local function converse(fd)
  socket.start(fd)
  socket.limit(fd, MAX_UNREAD)
  say(fd, "hello", USAGE)
  local open, player
  while true do
    local connected, line = pcall(socket.readline, fd)
    if not (connected and line) then
      break
    end
    line = line:match "%S.*%S" or line:match "%S"
    if line and not open then
      open, player = join(fd, line)
    elseif line and open.online[player] == fd then
      local accepted, code, message = act(open, player, line:lower())
      if not accepted then
        say(fd, "refused", code, message)
      end
    end
  end
  if open and open.online[player] == fd then
    open:seat(player, nil)
  end
  socket.close(fd)
end

local function number(setting, default, most)
  local value = tonumber(skynet.getenv(setting) or default)
  assert(value and value >= 0 and value <= most, ("%s must be a number from 0 to %d"):format(setting, most))
  return value
end

local function listen()
  local host, port = skynet.getenv "host" or "127.0.0.1", math.floor(number("port", 8888, 65535))
  house.pace = math.floor(100 * number("pace", 1, 3600))
  house.patience = math.floor(100 * number("patience", 30, 3600))
  house.options = { level = skynet.getenv "level" or "strong" }
  ddz.choose({ hand = "3" }, house.options) -- An unknown level fails now, not at the first table.
  saves.check()
  house.robots = pool.start()
  local bound, listener = pcall(socket.listen, host, port)
  assert(bound, ("cannot listen on %s:%d; is the port in use?"):format(host, port))
  socket.start(listener, function(fd)
    skynet.fork(converse, fd)
  end)
  skynet.error(("Listening on %s:%d"):format(host, port))
end

skynet.start(function()
  local listening, failure = pcall(listen)
  if not listening then
    io.stderr:write("Cannot start: ", tostring(failure), "\n")
    os.exit(1)
  end
end)
