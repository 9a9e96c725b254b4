-- One client's use of one lane of a pool: how long to wait for it, and when not to ask it at all.
local skynet = require "skynet"
local deadline = require "qipai.skynet.deadline"

-- With this many overdue answers, a pool is sent single requests at doubling intervals.
local MAX_OVERDUE = 16
-- Ticks until a pool that failed, or stopped answering, is tried again.
local RETRY_DELAY = 100

---@alias qipai.skynet.Outcome "pool"|"late"|"full"|"down"

---@class qipai.skynet.Route
---@field link qipai.skynet.Link
---@field lane qipai.skynet.Lane
---@field ticks integer How long to wait for an answer.
---@field max_pending integer
---@field pending integer Requests that a caller waits for.
---@field overdue integer Requests that timed out since the last timely reply, and are still unanswered.
---@field down_until integer
---@field probe_at integer When a pool with too many overdue answers is next sent a request.
---@field probe_interval integer
local Route = {}
Route.__index = Route

---@param link qipai.skynet.Link
---@param lane qipai.skynet.Lane
---@param ticks integer
---@param max_pending integer
---@return qipai.skynet.Route
function Route.new(link, lane, ticks, max_pending)
  return setmetatable({
    link = link,
    lane = lane,
    ticks = ticks,
    max_pending = max_pending,
    pending = 0,
    overdue = 0,
    down_until = 0,
    probe_at = 0,
    probe_interval = RETRY_DELAY,
  }, Route)
end

function Route:mark_down()
  self.down_until = skynet.now() + RETRY_DELAY
end

---Whether a probe is due. If so, the next is scheduled.
---@return boolean
function Route:take_probe()
  if skynet.now() < self.probe_at then
    return false
  end
  self.probe_interval = 2 * self.probe_interval
  self.probe_at = skynet.now() + self.probe_interval
  return true
end

---Why the pool may not be asked now, if so.
---@return qipai.skynet.Outcome?
function Route:refusal()
  if skynet.now() < self.down_until or self.link:is_unreachable(self.ticks) then
    return "down"
  elseif self.pending >= self.max_pending then
    return "full"
  elseif self.overdue >= MAX_OVERDUE and not self:take_probe() then
    return "late"
  end
end

---Returns when the call ends, even if the caller has stopped waiting.
---@param request string
---@return qipai.skynet.Reply
function Route:send(request)
  local reply = self.link:call("ask", request, self.ticks, self.lane)
  self.overdue = math.max(self.overdue - 1, 0)
  if not reply.reached then
    self:mark_down()
  end
  return reply
end

function Route:count_overdue()
  self.overdue = self.overdue + 1
  if self.overdue == MAX_OVERDUE then
    self.probe_at, self.probe_interval = skynet.now() + RETRY_DELAY, RETRY_DELAY
  end
end

---@param request string
---@return qipai.skynet.Outcome
---@return string? answer Packed by the worker.
function Route:ask(request)
  local refusal = self:refusal()
  if refusal then
    return refusal
  end
  self.pending = self.pending + 1
  local reply = deadline.run(self.ticks, self.send, self, request)
  self.pending = self.pending - 1
  if not reply then
    self:count_overdue()
    return self.link.connected and "late" or "down"
  end
  -- A killed pool never sends its overdue answers, so a timely reply resets the count.
  self.overdue = 0
  if not reply.reached then
    return "down"
  elseif reply.value == "error" then
    -- The client has checked the request, so the fault is the worker's.
    skynet.error("qipai: a worker could not answer: " .. reply.detail)
    self:mark_down()
    return "down"
  end
  return reply.value, reply.detail
end

return Route
