-- Asks pools for a robot's answer, and computes one in place when none comes in time.
local skynet = require "skynet"
local ddz = require "qipai.doudizhu"

-- A pool that owes this many overdue answers gets no more requests until it gives one.
local MAX_OVERDUE = 16
-- A pool that could not be reached is left alone for this many ticks.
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
---@field pending integer Requests sent and not yet answered.
---@field overdue integer Those of them that nobody waits for any more.
---@field resting_until integer

---@param route qipai.skynet.Route
local function send(route, exchange, request, ticks)
  local reached, outcome, result = pcall(route.call, "ask", request, ticks)
  route.pending = route.pending - 1
  if not reached then
    outcome, result, route.resting_until = "down", nil, skynet.now() + REST
  end
  if exchange.outcome then
    route.overdue = route.overdue - 1
  else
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
  if not exchange.outcome then
    exchange.outcome, route.overdue = "late", route.overdue + 1
  end
  return exchange.outcome, exchange.result
end

local function level_in(value)
  return type(value) == "table" and value.level or nil
end

---Only `master` is too slow to compute in place. A view may name the level, and options override it.
local function without_search(view, options)
  if (level_in(options) or level_in(view)) ~= "master" then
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
    routes[at] = { call = call, pending = 0, overdue = 0, resting_until = 0 }
  end

  local function ask_next(request)
    local outcome = "down"
    for _ = 1, #routes do
      turn = turn % #routes + 1
      local route = routes[turn]
      if route.overdue >= MAX_OVERDUE then
        outcome = "late"
      elseif route.pending >= max_pending then
        outcome = "full"
      elseif route.resting_until <= skynet.now() then
        return ask(route, request, ticks)
      end
    end
    return outcome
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
