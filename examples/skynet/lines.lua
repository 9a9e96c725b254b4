-- The protocol of text lines, for `nc`. docs/example.md describes it.
local skynet = require "skynet"
local socket = require "skynet.socket"
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local CardTable = require "card_table"
local saves = require "saves"
local settings = require "settings"

local BIDS = { pass = 0, ["0"] = 0, ["1"] = 1, ["2"] = 2, ["3"] = 3 }
local MAX_NAME_BYTES = 32
local MAX_UNREAD_BYTES = 4096
local USAGE = "say: join TABLE NAME (each up to 32 ASCII letters and digits)"

---@class Connection
---@field fd integer
---@field card_table? CardTable
---@field player? integer

local lines = {}
local table_settings = {
  options = { level = settings.level },
  pace = settings.pace,
  patience = settings.patience,
}
local open_tables = {}

local function say(fd, ...)
  socket.write(fd, table.concat({ ... }, " ") .. "\n")
end

local function announce(card_table, ...)
  for _, fd in pairs(card_table.online) do
    say(fd, ...)
  end
end

local function prompt(card_table, player)
  if card_table.online[player] and card_table.game:turn() == player then
    local view = card_table.game:view(player)
    local left = ("%d/%d/%d"):format(view.players[1].left, view.players[2].left, view.players[3].left)
    say(card_table.online[player], "turn", view.phase, view.hand, view.last or "-", left)
  end
end

local function name_landlord(card_table, fd)
  local view = card_table.game:view(1)
  if view.landlord then
    say(fd, "landlord", view.landlord, view.bottom)
  end
end

function table_settings.on_move(card_table, player, action)
  saves.write(card_table.id, card_table.game, card_table.names)
  announce(card_table, "move", player, (action == 0 or action == "") and "pass" or action)
  local is_bid = type(action) == "number"
  if is_bid then
    for _, fd in pairs(card_table.online) do
      name_landlord(card_table, fd)
    end
  end
  prompt(card_table, card_table.game:turn())
end

local function play_and_close(card_table)
  local finished, result = pcall(card_table.run, card_table)
  open_tables[card_table.id] = nil
  if finished then
    saves.remove(card_table.id)
    announce(card_table, "result", table.unpack(result.scores))
  else
    skynet.error(result)
    announce(card_table, "refused", "server_error", "the table was closed")
  end
  for _, fd in pairs(card_table.online) do
    skynet.fork(socket.close, fd)
  end
end

---The table that is open under `id`, or else its saved game, or else a new deal.
local function find_table(id)
  if not open_tables[id] then
    local game, names = saves.read(id)
    game = game or ddz.game { bidding = "points", force_landlord = true }
    local card_table = CardTable.new(game, table_settings)
    card_table.id, card_table.names = id, names or {}
    open_tables[id] = card_table
    skynet.fork(play_and_close, card_table)
  end
  return open_tables[id]
end

---The seat held under `name`, or else the first free one. A real server takes the name from its login.
local function find_seat(card_table, name)
  for player = 1, 3 do
    if (card_table.names[player] or name) == name then
      return player
    end
  end
end

---Closes any earlier connection to the seat.
---@param connection Connection
local function take_seat(connection, card_table, player, name)
  if card_table.online[player] then
    skynet.fork(socket.close, card_table.online[player])
  end
  connection.card_table, connection.player = card_table, player
  card_table.names[player] = name
  saves.write(card_table.id, card_table.game, card_table.names)
  card_table:seat(player, connection.fd)
  say(connection.fd, "seat", player, card_table.game:view(player).hand)
  name_landlord(card_table, connection.fd)
  prompt(card_table, player)
end

---Returns true, or nil, a code and a message.
---@param connection Connection
local function join(connection, line)
  local id, name = line:match "^join +(%w+) +(%w+)$"
  if not id or #id > MAX_NAME_BYTES or #name > MAX_NAME_BYTES then
    return nil, "bad_command", USAGE
  end
  local found, card_table = pcall(find_table, id)
  if not found then
    return nil, "bad_save", card_table
  end
  local player = find_seat(card_table, name)
  if not player then
    return nil, "table_full", "three others sit here"
  end
  take_seat(connection, card_table, player, name)
  return true
end

---Returns true, or nil, a code and a message.
local function act(card_table, player, line)
  if card_table.game:turn() ~= player then
    return nil, "not_your_turn", "wait for your turn"
  elseif line == "auto" then
    card_table:hurry()
    return true
  elseif card_table.game:phase() ~= "bidding" then
    return card_table:act(player, line)
  elseif BIDS[line] then
    return card_table:act(player, BIDS[line])
  end
  return nil, "bad_bid", "say 1, 2, 3 or pass"
end

---False once a later connection has taken the seat.
---@param connection Connection
local function holds_seat(connection)
  return connection.card_table and connection.card_table.online[connection.player] == connection.fd
end

---@param connection Connection
local function handle_line(connection, line)
  local accepted, code, message
  if not connection.card_table then
    accepted, code, message = join(connection, line)
  elseif holds_seat(connection) then
    accepted, code, message = act(connection.card_table, connection.player, line:lower())
  else
    return
  end
  if not accepted then
    say(connection.fd, "refused", code, message)
  end
end

---The next line that is not blank, trimmed; or nil when the connection has ended.
local function read_line(fd)
  local trimmed
  repeat
    local connected, line = pcall(socket.readline, fd)
    if not (connected and line) then
      return nil
    end
    trimmed = line:match "%S.*%S" or line:match "%S"
  until trimmed
  return trimmed
end

---@param connection Connection
local function handle_lines(connection)
  socket.limit(connection.fd, MAX_UNREAD_BYTES)
  say(connection.fd, "hello", USAGE)
  for line in read_line, connection.fd do
    handle_line(connection, line)
  end
end

---However the connection ends, its player becomes absent and its socket is closed.
function lines.serve(fd)
  if not socket.start(fd) then
    return
  end
  local connection = { fd = fd }
  local served, failure = xpcall(handle_lines, debug.traceback, connection)
  if not served then
    skynet.error(failure)
    say(fd, "refused", "server_error", "the connection was closed")
  end
  if holds_seat(connection) then
    connection.card_table:seat(connection.player, nil)
  end
  socket.close(fd)
end

function lines.start()
  ddz.choose({ hand = "3" }, table_settings.options) -- An unknown level fails now, not at the first table.
  table_settings.robots = pool.start()
end

return lines
