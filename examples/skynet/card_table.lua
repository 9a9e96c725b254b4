-- One deal at a table: it waits for each person in turn, and has a robot act for those who do not.
local skynet = require "skynet"

-- It declines every bid and double that the room lets it.
local IDLE = { level = "idle" }

---@class TableSettings Tables may share one.
---@field robots qipai.skynet.Client
---@field options table The robots' level and so on.
---@field pace integer Ticks for each second of a robot's thinking. Auto play thinks for one.
---@field patience integer Ticks before a silent person's auto play turns on.
---@field on_move fun()

---@class Player
---@field persona? integer Only a robot has one.
---@field auto? boolean Whether a person has handed all their turns to the robot (托管).

---@class CardTable
---@field game qipai.Game The referee, from `ddz.game` or `ddz.load`.
---@field players Player[]
---@field settings TableSettings
---@field step integer How many actions have been made.
---@field last_round qipai.Event[] Each player's latest play or pass, the oldest first.
---@field since integer The tick at which this turn began.
---@field plan? { step: integer, action: any, declared: qipai.Group?, ticks: integer } The robot's move.
local CardTable = {}
CardTable.__index = CardTable

---@param game qipai.Game
---@param players Player[]
---@param settings TableSettings
---@return CardTable
function CardTable.new(game, players, settings)
  local fields = { game = game, players = players, settings = settings }
  fields.last_round, fields.since = {}, skynet.now()
  local self = setmetatable(fields, CardTable)
  for _, event in ipairs(game:events "spectator") do
    self:note(event)
  end
  return self
end

---Listing a deal's events after each move would cost more and more as it goes on.
---@param event qipai.Event
function CardTable:note(event)
  self.step = event.index
  if event.type == "play" then
    table.insert(self.last_round, event)
    if #self.last_round > #self.players then
      table.remove(self.last_round, 1)
    end
  end
end

---Returns true, or the referee's refusal.
---@param player integer
---@param declared? qipai.Group The reading that the cards are meant in.
---@param is_auto? boolean Whether to record the move as made for the player, not by them.
function CardTable:act(player, action, declared, is_auto)
  local take = is_auto and self.game.auto or self.game.act
  local accepted, code, message = take(self.game, player, action, declared)
  if not accepted then
    return nil, code, message
  end
  local event = { index = self.step + 1, player = player }
  if accepted ~= true then
    event.type, event.group, event.cards = "play", accepted, accepted.cards
    accepted.cards = nil
  end
  self:note(event)
  self.since = skynet.now()
  self.settings.on_move()
  return true
end

---Connected or not, a person gets the whole clock: a reload must not cost the turn.
---@return integer
function CardTable:ticks_on_clock()
  return math.max(self.since + self.settings.patience - skynet.now(), 0)
end

---A move to make for a person. It plays to win, and neither raises their stake nor shows their hand.
---@param player integer
function CardTable:plan_for_person(player)
  local plan, options = { step = self.step, ticks = self.settings.pace }, self.settings.options
  if self.game:phase() == "playing" then
    local to_win = { level = options.level, skill = options.skill, goal = "win" }
    -- Unlike `robot`, `choose` only plays cards.
    plan.action, plan.declared = self.settings.robots.choose(self.game:view(player), to_win)
  else
    plan.action = self.game:robot(player, IDLE)
  end
  return plan
end

---A robot's own move, and how long it would take a person of its character.
---@param player integer
function CardTable:plan_for_robot(player)
  local plan, options = { step = self.step }, { persona = self.players[player].persona }
  for name, value in pairs(self.settings.options) do
    options[name] = value
  end
  plan.action, plan.declared = self.settings.robots.robot(self.game, player, options)
  if plan.step == self.step then -- Or else a hand was shown during its search.
    plan.ticks = math.floor(self.settings.pace * self.game:think_time(player, plan.action, options))
  end
  return plan
end

---Does what is due in a game that is not over, and returns the ticks until more is. Call it again
---then, or after any change. It may yield while a robot searches, but then makes no move.
---@return integer
function CardTable:advance()
  local turn = assert(self.game:turn())
  local player, plan = self.players[turn], self.plan
  local is_person = player.persona == nil
  if is_person and not player.auto and self:ticks_on_clock() > 0 then
    return self:ticks_on_clock()
  elseif not plan or plan.step ~= self.step then
    plan = is_person and self:plan_for_person(turn) or self:plan_for_robot(turn)
    self.plan = plan
    local is_thinking = plan.step == self.step and (player.auto or not is_person)
    return is_thinking and math.max(self.since + plan.ticks - skynet.now(), 0) or 0
  end
  local is_out_of_time = is_person and not player.auto
  local ticks_left = self.since + plan.ticks - skynet.now()
  if ticks_left > 0 and not is_out_of_time then
    return ticks_left
  end
  player.auto = is_person or nil
  assert(self:act(turn, plan.action, plan.declared, is_person))
  return 0
end

return CardTable
