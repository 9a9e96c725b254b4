-- A Dou Dizhu server that speaks lines of text. docs/skynet.md has its protocol and settings.
local skynet = require "skynet"
local socket = require "skynet.socket"
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local CardTable = require "card_table"
local saves = require "saves"

local BIDS = { pass = 0, ["0"] = 0, ["1"] = 1, ["2"] = 2, ["3"] = 3 }
local MAX_UNREAD = 4096

local function ticks(setting, default)
  return math.floor(tonumber(skynet.getenv(setting) or default) * 100)
end

local house = {
  options = { level = skynet.getenv "level" or "master" },
  pace = ticks("pace", 1),
  patience = ticks("patience", 30),
}
local tables = {}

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
    say(open.online[player], "turn", view.phase, view.hand, view.seat or "-", view.last or "-")
  end
end

function house.on_move(open, player, action)
  saves.write(open.id, open.game, open.names)
  announce(open, "move", player, (action == 0 or action == "") and "pass" or action)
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
    return say(fd, "refused", "bad_command", "say: join TABLE NAME")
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
  local open, player
  while true do
    local connected, line = pcall(socket.readline, fd)
    if not (connected and line) then
      break
    end
    line = line:gsub("\r$", "")
    if not open then
      open, player = join(fd, line)
    elseif open.online[player] == fd then
      local accepted, code, message = act(open, player, line)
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

skynet.start(function()
  house.robots = pool.start()
  local host, port = skynet.getenv "host" or "127.0.0.1", tonumber(skynet.getenv "port" or 8888)
  socket.start(socket.listen(host, port), function(fd)
    skynet.fork(converse, fd)
  end)
  skynet.error(("Listening on %s:%d"):format(host, port))
end)
