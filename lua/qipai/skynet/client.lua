-- Asks pools for a robot's answer, and computes one in place when none comes in time.
local skynet = require "skynet"
local ddz = require "qipai.doudizhu"

-- A pool that owes this many overdue answers is only probed, at doubling intervals.
local MAX_OVERDUE = 16
-- Ticks until a pool that could not be reached, or fell silent, is tried again.
local REST = 100

---@class qipai.skynet.ClientStats How this client's requests were answered.
---@field pool integer By a worker.
---@field late integer In place, because the answer did not come in time.
---@field full integer In place, because too many requests were waiting.
---@field down integer In place, because no pool could be reached.

---@class qipai.skynet.Client Each call takes what its namesake in `qipai.doudizhu` takes, and yields.
---@field act fun(view: table, options?: table): any The bid, the double or the play, in any phase.
---@field choose fun(view: table, options?: table): string|integer[] A legal play or pass.
---@field analyse fun(view: table, options?: table): table[] The candidates, best first.
---@field stats fun(): qipai.skynet.ClientStats

---@class qipai.skynet.Route
---@field call fun(...): ... Calls one pool.
---@field pending integer Requests that a caller waits for.
---@field overdue integer Requests given up on since the last timely reply, and still unanswered.
---@field resting_until integer
---@field probe_at integer
---@field probe_interval integer

---@param route qipai.skynet.Route
local function send(route, exchange, request, ticks)
  local reached, outcome, result = pcall(route.call, "ask", request, ticks)
  if not reached then
    outcome, result, route.resting_until = "down", nil, skynet.now() + REST
  end
  if exchange.outcome then
    route.overdue = math.max(route.overdue - 1, 0)
  else
    -- What a killed pool owed will never come, so a timely reply clears the debt.
    route.overdue = 0
    exchange.outcome, exchange.result = outcome, result
    skynet.wakeup(exchange)
  end
end

---@param route qipai.skynet.Route
---@return string outcome A key of the client's stats, or "error".
---@return any result
local function ask(route, request, ticks)
  local exchange = {}
  route.pending = route.pending + 1
  skynet.fork(send, route, exchange, request, ticks)
  skynet.sleep(ticks, exchange)
  route.pending = route.pending - 1
  if not exchange.outcome then
    exchange.outcome, route.overdue = "late", route.overdue + 1
    if route.overdue == MAX_OVERDUE then
      route.probe_at, route.probe_interval = skynet.now() + REST, REST
    end
  end
  return exchange.outcome, exchange.result
end

---Returns why the pool may not be asked now, or nil, which uses up a probe if it is silent.
---@param route qipai.skynet.Route
---@return string?
local function admit(route, max_pending)
  local now = skynet.now()
  if now < route.resting_until then
    return "down"
  elseif route.pending >= max_pending then
    return "full"
  elseif route.overdue >= MAX_OVERDUE then
    if now < route.probe_at then
      return "late"
    end
    route.probe_interval = 2 * route.probe_interval
    route.probe_at = now + route.probe_interval
  end
end

local function level_in(value)
  local level = type(value) == "table" and value.level
  return type(level) == "string" and level or nil
end

---Only `master` is too slow to compute in place. A view may name the level, and options override it.
local function without_search(view, options)
  local mistyped = options ~= nil and type(options) ~= "table"
  if mistyped or (level_in(options) or level_in(view)) ~= "master" then
    return options
  end
  local quick = {}
  for key, value in pairs(options or {}) do
    quick[key] = value
  end
  quick.level = "strong"
  return quick
end

---@param calls (fun(...): ...)[] One for each pool.
---@param ticks integer How long to wait for an answer.
---@param max_pending integer
---@param habits table The argument of `ddz.with`.
---@return qipai.skynet.Client
return function(calls, ticks, max_pending, habits)
  local here, packed_habits = ddz.with(habits), skynet.packstring(habits)
  local counts = { pool = 0, late = 0, full = 0, down = 0 }
  local routes, turn = {}, skynet.self()
  for at, call in ipairs(calls) do
    routes[at] =
      { call = call, pending = 0, overdue = 0, resting_until = 0, probe_at = 0, probe_interval = REST }
  end

  local function ask_next(request)
    local refusal
    for _ = 1, #routes do
      turn = turn % #routes + 1
      refusal = admit(routes[turn], max_pending)
      if not refusal then
        return ask(routes[turn], request, ticks)
      end
    end
    return refusal
  end

  local function pooled(call)
    return function(view, options)
      local packed, request = pcall(skynet.packstring, packed_habits, call, view, options)
      if not packed then
        error(("%s: the view and options must be plain data (%s)"):format(call, request), 2)
      end
      local outcome, result = ask_next(request)
      if outcome == "error" then
        error(result, 2)
      end
      counts[outcome] = counts[outcome] + 1
      if outcome == "pool" then
        return result
      end
      return here[call](view, without_search(view, options))
    end
  end

  return {
    act = pooled "act",
    choose = pooled "choose",
    analyse = pooled "analyse",
    stats = function()
      return { pool = counts.pool, late = counts.late, full = counts.full, down = counts.down }
    end,
  }
end
