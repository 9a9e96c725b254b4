-- One deal at a table: it waits for each player in turn, and has a robot act for those who do not.
local skynet = require "skynet"

-- It declines every bid and double that the room lets it.
local IDLE = { level = "idle" }

---@class TableSettings Tables may share one.
---@field robots qipai.skynet.Client
---@field options table The robots' level and so on.
---@field pace integer Ticks before a robot acts, in its own seat or as auto play.
---@field patience integer Ticks before a silent person's auto play turns on.
---@field on_move fun(table: CardTable)

---@class CardTable
---@field game table The referee, from `ddz.game` or `ddz.load`.
---@field settings TableSettings
---@field people table<integer, true> The seats that are not robots'.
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
  local fields = { game = game, settings = settings, people = {}, moves = 0, hurried = false }
  fields.auto, fields.since = {}, skynet.now()
  return setmetatable(fields, CardTable)
end

---@param player integer
function CardTable:give_to_robot(player)
  self.people[player], self.auto[player] = nil, nil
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
  self.settings.on_move(self)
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

---The ticks until the robot acts for `player`, whose turn it is. Connected or not, a person gets the
---whole clock: a reload must not cost the turn.
function CardTable:ticks_left(player)
  local is_awaited = self.people[player] and not self.auto[player]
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

---An action to make for a person. It plays to win, and neither raises their stake nor shows their hand.
---@param player integer
---@return any action
---@return qipai.Group? declared
function CardTable:choose_for_person(player)
  if self.game:phase() ~= "playing" then
    return self.game:robot(player, IDLE)
  end
  local options = self.settings.options
  local to_win = { level = options.level, skill = options.skill, goal = "win" }
  return self.settings.robots.choose(self.game:view(player), to_win) -- Unlike `robot`, it only plays cards.
end

---Has the robot act for `player`, unless the seat's holder acts or takes over while it is being asked.
function CardTable:act_by_robot(player)
  local moves, is_person = self.moves, self.people[player]
  local action, declared
  if is_person then
    self.auto[player] = true
    action, declared = self:choose_for_person(player)
  else
    action, declared = self.settings.robots.robot(self.game, player, self.settings.options)
  end
  if self.moves == moves and not self.stopped and (self.auto[player] or not is_person) then
    assert(self:act(player, action, is_person, declared))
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
