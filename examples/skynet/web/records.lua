-- A table's record, which is all of it that outlives a restart, and its form as a line of JSON.
local json = require "dkjson"
local catalogue = require "web.catalogue"
local dealing = require "web.dealing"
local encode = require "web.encode"
local seating = require "web.seating"

---@class Finished The last deal that was played out.
---@field deal integer
---@field saved string
---@field players { id: string, name: string? }[]
---@field time? integer
---@field proof? Proof

---@class Record
---@field room string
---@field skill string
---@field seats Occupant[]
---@field away Occupant[] People whose seats were freed, the latest first.
---@field deal integer How many have begun.
---@field game? qipai.Game The latest deal, over or not.
---@field proof? Proof That of `game`. Saves before version 3 have neither this nor `secret`.
---@field secret? Secret
---@field finished? Finished
---@field is_unarchived? true `finished` may be missing from the day's file.

local VERSION = 3
-- Every save repeats these, and they are replaced but never changed. `finished` goes last, since
-- `qipai review` takes a file's last saved game.
local LASTING_FIELDS = { "secret", "proof", "finished" }

local records = {}
---@type table<table, string> As JSON, with their names.
local encoded = setmetatable({}, { __mode = "k" })

---@param room string
---@param skill string
---@return Record
function records.new(room, skill)
  local record = { room = room, skill = skill, seats = {}, away = {}, deal = 0 }
  record.secret = dealing.new_secret()
  for player = 1, catalogue.rooms[room].players do
    record.seats[player] = seating.new_robot()
  end
  return record
end

---@param record Record
---@return string
function records.encode(record)
  local line = encode.text {
    version = VERSION,
    room = record.room,
    skill = record.skill,
    seats = record.seats,
    away = record.away,
    deal = record.deal,
    game = record.game and record.game:save(),
    is_unarchived = record.is_unarchived,
  }
  local pieces = { line:sub(1, -2) }
  for _, name in ipairs(LASTING_FIELDS) do
    local value = record[name]
    if value then
      encoded[value] = encoded[value] or (',"%s":%s'):format(name, encode.text(value))
      pieces[#pieces + 1] = encoded[value]
    end
  end
  pieces[#pieces + 1] = "}"
  return table.concat(pieces)
end

---The first version has no number, and kept chairs. It did not note who played an earlier deal.
local function upgrade(record)
  record.away = {}
  for player, chair in ipairs(record.seats) do
    local seat = chair.token_hash and { id = seating.new_id() } or seating.new_robot()
    seat.name, seat.token_hash = chair.name, chair.token_hash
    seat.score, seat.ready = chair.score, chair.ready
    seat.before = chair.token_hash and record.game and not chair.dealt_in and seating.new_robot() or nil
    record.seats[player] = seat
  end
  if record.finished then
    local players, is_latest = {}, record.finished.deal == record.deal
    for at, player in ipairs(seating.players(record)) do
      players[at] = is_latest and { id = player.id, name = player.name } or { id = "", name = "" }
    end
    record.finished.players = players
  end
end

---It raises if the line is no record.
---@param line string
---@return Record
function records.decode(line)
  local record = json.decode(line)
  local room = catalogue.rooms[record.room]
  assert((record.version or 1) <= VERSION, "a later release wrote it")
  assert(room and catalogue.skills[record.skill], "its room or skill is not offered")
  assert(#record.seats == room.players, "it has another number of seats than its room")
  if not record.version then
    upgrade(record)
  end
  record.game = record.game and room.api.en.load(record.game)
  return record
end

return records
