-- A table of the page: its seats, its watchers and its running score, over many deals.
-- card_table.lua runs each deal.
local skynet = require "skynet"
local CardTable = require "card_table"
local catalogue = require "web.catalogue"
local journal = require "web.journal"
local settings = require "settings"
local state_for = require "web.state"
local tokens = require "web.tokens"

local TICKS_BETWEEN_CHECKS = 100

---@class Seat Without a token, it is a robot's.
---@field score integer
---@field token_hash? string Whoever shows its token gets the seat.
---@field name? string
---@field dealt_in? boolean Whether the person has held the seat since this deal began.
---@field ready? boolean For the next deal.

---@class WebTable
---@field id string
---@field room Room
---@field skill string
---@field seats Seat[]
---@field deal integer How many have begun.
---@field card_table? CardTable The latest deal, over or not.
---@field finished? { deal: integer, saved: string, review: table? } The last deal that was played out.
---@field connections table<WebConnection, true> Players and watchers.
---@field last_seen table<integer, integer> The tick at which each seat lost its connection.
---@field opened integer A tick.
---@field saves integer How many it has written since then.
local WebTable = {}
WebTable.__index = WebTable

---@return WebTable
function WebTable.new(id, room, skill)
  local self = setmetatable({ id = id, room = catalogue.rooms[room], skill = skill, deal = 0 }, WebTable)
  self.seats, self.connections, self.last_seen, self.opened, self.saves = {}, {}, {}, skynet.now(), 0
  for player = 1, self.room.players do
    self.seats[player] = { score = 0 }
  end
  return self
end

---Returns nil if there is no save. A damaged one raises.
---@return WebTable?
function WebTable.load(id)
  local saved = journal.read(id)
  if not saved then
    return nil
  end
  assert(catalogue.rooms[saved.room] and catalogue.skills[saved.skill], "its room or skill is not offered")
  local self = WebTable.new(id, saved.room, saved.skill)
  self.seats, self.deal, self.finished = saved.seats, saved.deal, saved.finished
  if saved.game then
    self:set_game(self.room.api.en.load(saved.game))
  end
  return self
end

function WebTable:save()
  local saved = { room = self.room.id, skill = self.skill, seats = self.seats, deal = self.deal }
  saved.game = self.card_table and self.card_table.game:save()
  saved.finished = self.finished and { deal = self.finished.deal, saved = self.finished.saved }
  journal.write(self.id, saved, self.saves)
  self.saves = self.saves + 1
end

function WebTable:broadcast()
  for connection in pairs(self.connections) do
    connection:send(state_for(self, connection))
  end
  skynet.wakeup(self)
end

---Saves first, so that a restart takes back nothing that a client has seen.
function WebTable:commit()
  self:save()
  self:broadcast()
end

---Returns the connection of whoever sits there, if they have one.
---@return WebConnection?
function WebTable:connection_of(player)
  for connection in pairs(self.connections) do
    if connection.player == player then
      return connection
    end
  end
end

---@param connection WebConnection
---@param player? integer Nil to watch.
function WebTable:connect(connection, player)
  local earlier = player and self:connection_of(player)
  if earlier and earlier ~= connection then
    self.connections[earlier], earlier.table, earlier.player = nil, nil, nil
    earlier:close("replaced", "the seat was taken over by a later connection")
  end
  self.connections[connection], connection.table, connection.player = true, self, player
end

---The seat stays its player's.
---@param connection WebConnection
function WebTable:disconnect(connection)
  local player = connection.player
  self.connections[connection], connection.table, connection.player = nil, nil, nil
  if player then
    self.last_seen[player] = skynet.now()
  end
  self:broadcast()
end

---Gives the connection a robot's seat, if there is one. The robot still finishes this deal, or else a
---player could sit down twice and see two hands.
---@param connection WebConnection
---@return boolean
function WebTable:sit(connection, name)
  for player, seat in ipairs(self.seats) do
    if not seat.token_hash then
      local token = tokens.new()
      seat.token_hash, seat.name = tokens.hash(token), name
      self:connect(connection, player)
      self:save()
      connection:send { type = "seated", table = self.id, player = player, token = token }
      self:broadcast()
      return true
    end
  end
  return false
end

---Gives a seat back to a robot.
function WebTable:vacate(player)
  self.seats[player] = { score = self.seats[player].score }
  local card_table = self.card_table
  if card_table then
    card_table:give_to_robot(player)
    if not self:has_people() then
      card_table:stop()
    end
  end
  self:save()
end

function WebTable:has_people()
  for _, seat in ipairs(self.seats) do
    if seat.token_hash then
      return true
    end
  end
  return false
end

function WebTable:after_move()
  local game = self.card_table.game
  local result = game:result()
  if result and not result.redeal then
    self.finished = { deal = self.deal, saved = game:save() }
    for player, seat in ipairs(self.seats) do
      seat.score, seat.ready = seat.score + result.scores[player], nil
    end
  end
  self:commit()
end

---@param game qipai.Game
function WebTable:set_game(game)
  self.card_table = CardTable.new(game, {
    robots = self.room.robots,
    options = catalogue.skills[self.skill],
    pace = settings.pace,
    patience = settings.patience,
    on_move = function()
      self:after_move()
    end,
  })
  for player, seat in ipairs(self.seats) do
    self.card_table.people[player] = seat.dealt_in or nil
  end
end

function WebTable:begin_deal()
  local options = { first = self.deal % #self.seats + 1 }
  for name, value in pairs(self.room.game) do
    options[name] = value
  end
  for _, seat in ipairs(self.seats) do
    seat.dealt_in = seat.token_hash ~= nil
  end
  self.deal = self.deal + 1
  self:set_game(self.room.api.en.game(options))
  self:commit()
end

---Whether a person sits there who is connected, or was within `ticks`.
function WebTable:was_here(player, ticks)
  local ticks_away = skynet.now() - (self.last_seen[player] or self.opened)
  return self.seats[player].token_hash and (self:connection_of(player) or ticks_away < ticks)
end

---Nobody waits for a person who has been away for longer than a turn. After a deal that everybody
---passed, those who were ready still are.
function WebTable:is_ready()
  local has_ready_person = false
  for player, seat in ipairs(self.seats) do
    if self:was_here(player, settings.patience) and not seat.ready then
      return false
    end
    has_ready_person = has_ready_person or seat.ready and self:connection_of(player) ~= nil
  end
  return has_ready_person
end

function WebTable:is_abandoned()
  for player = 1, #self.seats do
    if self:was_here(player, settings.linger) then
      return false
    end
  end
  return true
end

---Plays deal after deal, and returns when everybody has gone.
function WebTable:run()
  while not self:is_abandoned() do
    if self.card_table and self.card_table.game:turn() then
      local result = self.card_table:run()
      if result and result.redeal then
        skynet.sleep(2 * settings.pace)
      end
    elseif self:is_ready() then
      self:begin_deal()
    else
      skynet.sleep(TICKS_BETWEEN_CHECKS, self)
    end
  end
  journal.remove(self.id)
  for connection in pairs(self.connections) do
    connection.table = nil
    connection:refuse("no_table", "the players have left")
  end
end

return WebTable
