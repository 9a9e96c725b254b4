-- A table of the page over many deals: its record, its clients and what they are shown.
-- card_table.lua runs each deal, and host.lua says when the next begins.
local skynet = require "skynet"
local CardTable = require "card_table"
local catalogue = require "web.catalogue"
local seating = require "web.seating"
local settings = require "settings"
local state_for = require "web.state"

---@class WebTable
---@field id string
---@field room Room
---@field keeper Keeper
---@field record Record
---@field paused_at? WebTable While saves fail: the table as last saved, which is all that clients see.
---@field card_table? CardTable The latest deal, over or not.
---@field clients table<Client, true> Players and watchers.
---@field last_seen integer The tick at which a seat last lost its client, or the table opened.
---@field next_deal_at? integer The tick at which the countdown ends.
local WebTable = {}
WebTable.__index = WebTable

---@param keeper Keeper
---@param record Record
---@return WebTable
function WebTable.new(keeper, record)
  local fields = { id = keeper.id, keeper = keeper, room = catalogue.rooms[record.room] }
  fields.clients, fields.last_seen = {}, skynet.now()
  local self = setmetatable(fields, WebTable)
  self:set_record(record)
  return self
end

---@param record Record
function WebTable:set_record(record)
  self.record = record
  self.card_table = record.game
    and CardTable.new(record.game, seating.players(record), {
      robots = self.room.robots,
      options = catalogue.skills[record.skill],
      pace = settings.pace,
      patience = settings.patience,
      on_move = function()
        local result = record.game:result()
        if result then
          seating.settle(record, result)
        end
        self:commit()
      end,
    })
end

---@return boolean
function WebTable:is_dealing()
  return self.record.game ~= nil and self.record.game:turn() ~= nil
end

---@param player integer
---@return Client?
function WebTable:client_at(player)
  for client in pairs(self.clients) do
    if client.player == player then
      return client
    end
  end
end

---@return boolean
function WebTable:is_everybody_ready()
  for player, seat in ipairs(self.record.seats) do
    if seat.token_hash and not (seat.ready and self:client_at(player)) then
      return false
    end
  end
  return true
end

---The countdown runs between deals, while somebody who is here is ready.
function WebTable:update_countdown()
  local is_wanted = false
  for client in pairs(self.clients) do
    is_wanted = is_wanted or client.player and self.record.seats[client.player].ready or false
  end
  local is_running = is_wanted and not self:is_dealing() and not self.paused_at
  self.next_deal_at = is_running and (self.next_deal_at or skynet.now() + settings.countdown) or nil
end

function WebTable:broadcast()
  self:update_countdown()
  for client in pairs(self.clients) do
    client:send(state_for(self, client))
  end
  skynet.wakeup(self)
end

---The table pauses if this fails, and goes on with a whole clock once it works.
---@return boolean saved
function WebTable:save()
  local saved = self.keeper:save(self.record)
  if not saved then
    self.paused_at = self.paused_at or WebTable.new(self.keeper, self.keeper:last_saved())
  elseif self.paused_at then
    self.paused_at = nil
    self:set_record(self.record)
  end
  return saved
end

---Saves first, so that a restart takes back nothing that a client has seen.
function WebTable:commit()
  self:save()
  self:broadcast()
end

---@param client Client
---@param player? integer Nil to watch.
function WebTable:connect(client, player)
  local earlier = player and self:client_at(player)
  if earlier then
    self:release(earlier)
    earlier:close("replaced", "the seat was taken over by a later connection")
  end
  self.clients[client] = true
  client:set_table(self, player)
end

---@param client Client
function WebTable:release(client)
  self.last_seen = client.player and skynet.now() or self.last_seen
  self.clients[client] = nil
  client:set_table(nil)
end

---The seat stays its player's.
---@param client Client
function WebTable:disconnect(client)
  self:release(client)
  self:broadcast()
end

return WebTable
