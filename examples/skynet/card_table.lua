-- One deal at a table: it waits for each player in turn, and has a robot act for those who do not.
local skynet = require "skynet"

-- A good robot in an absent player's seat would reward leaving.
local IDLE = { level = "idle" }

---@class TableSettings Tables may share one.
---@field robots qipai.skynet.Client
---@field options table The robots' level and so on.
---@field pace integer Ticks before a robot acts for a seat with no connection.
---@field patience integer Ticks before it acts for a player who is online.
---@field auto_after_timeout? boolean Whether running out of time turns `auto` on.
---@field on_move fun(table: CardTable, player: integer, action: any)

---@class CardTable
---@field game table The referee, from `ddz.game` or `ddz.load`.
---@field settings TableSettings
---@field names string[] Who has taken each seat, online or not.
---@field online table<integer, any> The connection of each player who has one.
---@field auto table<integer, boolean> Who has handed all their turns to the robot (托管).
---@field since integer The tick at which this turn began.
---@field stopped? boolean
---@field moves integer How many have been made since the table was opened.
---@field hurried boolean Whether the robot is to take this turn now.
local CardTable = {}
CardTable.__index = CardTable

---@param settings TableSettings
---@return CardTable
function CardTable.new(game, settings)
  local fields = { game = game, settings = settings, names = {}, online = {}, moves = 0, hurried = false }
  fields.auto, fields.since = {}, skynet.now()
  return setmetatable(fields, CardTable)
end

---Connects a player, or with nil disconnects them.
function CardTable:seat(player, connection)
  self.online[player] = connection
  skynet.wakeup(self)
end

function CardTable:set_auto(player, is_on)
  self.auto[player] = is_on
  skynet.wakeup(self)
end

---Returns true, or the referee's refusal.
---@param is_auto? boolean Whether to record the move as made for the player, not by them.
---@param declared? qipai.Group The reading that the cards are meant in.
function CardTable:act(player, action, is_auto, declared)
  local take = is_auto and self.game.auto or self.game.act
  local accepted, code, message = take(self.game, player, action, declared)
  if not accepted then
    return nil, code, message
  end
  self.moves, self.hurried, self.since = self.moves + 1, false, skynet.now()
  -- The others hear the cards in the referee's spelling, not as they were typed.
  self.settings.on_move(self, player, accepted ~= true and accepted.cards or action)
  skynet.wakeup(self)
  return true
end

---Has the robot take this turn now.
function CardTable:hurry()
  self.hurried = true
  skynet.wakeup(self)
end

---Makes `run` return without finishing the game.
function CardTable:stop()
  self.stopped = true
  skynet.wakeup(self)
end

---The ticks until the robot acts for `player`, whose turn it is. Reconnecting does not reset the clock.
function CardTable:ticks_left(player)
  local is_awaited = self.online[player] and not self.auto[player]
  local allowed = is_awaited and self.settings.patience or self.settings.pace
  return math.max(self.since + allowed - skynet.now(), 0)
end

---Returns when somebody has acted, or `player` is out of time.
function CardTable:wait_for(player)
  local moves = self.moves
  while self.moves == moves and not (self.hurried or self.stopped) do
    if skynet.sleep(self:ticks_left(player), self) ~= "BREAK" then
      return
    end
  end
end

---Has the robot act for `player`, unless the player acts while the robot is being asked.
function CardTable:act_by_robot(player)
  local moves, is_taken = self.moves, self.names[player] ~= nil
  local is_absent = is_taken and not self.hurried and not self.auto[player]
  local options = is_absent and IDLE or self.settings.options
  local action, declared = self.settings.robots.robot(self.game, player, options)
  if self.moves == moves and not self.stopped then
    if is_absent and self.settings.auto_after_timeout then
      self.auto[player] = true
    end
    assert(self:act(player, action, is_taken, declared))
  end
end

---Plays the game to its end and returns the result.
function CardTable:run()
  self.stopped = false
  while self.game:phase() ~= "over" and not self.stopped do
    local player, moves = self.game:turn(), self.moves
    self:wait_for(player)
    if self.moves == moves then
      self:act_by_robot(player)
    end
  end
  return self.game:result()
end

return CardTable
