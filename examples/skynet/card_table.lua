-- One table: it waits for each player in turn, and has a robot act for those who do not.
local skynet = require "skynet"

-- A good robot in an absent player's seat would reward leaving.
local IDLE = { level = "idle" }

---@class TableSettings What all the tables of a service share.
---@field robots qipai.skynet.Client
---@field options table The robots' level and so on.
---@field pace integer Ticks before a robot acts for a seat with no connection.
---@field patience integer Ticks before it acts for a player who is online.
---@field on_move fun(table: CardTable, player: integer, action: any)

---@class CardTable
---@field game table The referee, from `ddz.game` or `ddz.load`.
---@field settings TableSettings
---@field names string[] Who has taken each seat, online or not.
---@field online table<integer, any> The connection of each player who has one.
---@field moves integer How many have been made since the table was opened.
---@field hurried boolean Whether the robot is to take this turn now.
local CardTable = {}
CardTable.__index = CardTable

---@param settings TableSettings
---@return CardTable
function CardTable.new(game, settings)
  local fields = { game = game, settings = settings, names = {}, online = {}, moves = 0, hurried = false }
  return setmetatable(fields, CardTable)
end

---Connects a player, or with nil disconnects them.
function CardTable:seat(player, connection)
  self.online[player] = connection
  skynet.wakeup(self)
end

---Returns true, or the referee's refusal.
---@param is_auto? boolean Whether to record the move as made for the player, not by them.
function CardTable:act(player, action, is_auto)
  local take = is_auto and self.game.auto or self.game.act
  local accepted, code, message = take(self.game, player, action)
  if not accepted then
    return nil, code, message
  end
  self.moves, self.hurried = self.moves + 1, false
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

---Returns when `player` has acted or is out of time. Reconnecting does not reset the clock.
function CardTable:wait_for(player)
  local moves, since = self.moves, skynet.now()
  while self.moves == moves and not self.hurried do
    local allowed = self.online[player] and self.settings.patience or self.settings.pace
    if skynet.sleep(math.max(since + allowed - skynet.now(), 0), self) ~= "BREAK" then
      return
    end
  end
end

---Has the robot act for `player`, unless the player acts while the robot is being asked.
function CardTable:act_by_robot(player)
  local moves, is_taken = self.moves, self.names[player] ~= nil
  local options = is_taken and not self.hurried and IDLE or self.settings.options
  local action = self.settings.robots.robot(self.game, player, options)
  if self.moves == moves then
    assert(self:act(player, action, is_taken))
  end
end

---Plays the game to its end and returns the result.
function CardTable:run()
  while self.game:phase() ~= "over" do
    local player, moves = self.game:turn(), self.moves
    self:wait_for(player)
    if self.moves == moves then
      self:act_by_robot(player)
    end
  end
  return self.game:result()
end

return CardTable
