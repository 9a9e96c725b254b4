-- Asks pools for a robot's answer, and computes one in place when none comes in time.
local skynet = require "skynet"
local GameRequest = require "qipai.skynet.game_request"
local ReviewRequest = require "qipai.skynet.review_request"
local ViewRequest = require "qipai.skynet.view_request"

---@class qipai.skynet.ClientStats How this client's requests were answered.
---@field pool integer By a worker.
---@field late integer In place, because the answer did not come in time.
---@field full integer In place, because too many requests were waiting.
---@field down integer In place, because no pool could be reached, or its worker could not answer.

---@class qipai.skynet.Client Each call takes what its namesake in the module takes, and yields.
---@field robot fun(game: qipai.Game, player: integer, options?: table): any, qipai.Group? As `game:robot`.
---@field act fun(view: table, options?: table): any, qipai.Group? The action, in any phase.
---@field choose fun(view: table, options?: table): qipai.Play, qipai.Group? A legal play or pass.
---@field analyse fun(view: table, options?: table): table[] The candidates, best first.
---@field review fun(game: qipai.Game|string, options?: table): qipai.Review As `ddz.review`.
---@field stats fun(): qipai.skynet.ClientStats

---@class qipai.skynet.ClientState
---@field binding qipai.skynet.Binding
---@field routes qipai.skynet.Route[]
---@field last_route integer
---@field counts qipai.skynet.ClientStats

---@class qipai.skynet.Request Its answer is for the arguments as they were when the call began.
---@field pack fun(self): string The message for a worker.
---@field from_worker fun(self, result: any, reading?: qipai.Group): any The caller's form of that answer.
---@field answer_in_place fun(self): any, qipai.Group?

---The next route that may be asked, or else nil and why the last may not.
---@param state qipai.skynet.ClientState
---@return qipai.skynet.Route?
---@return qipai.skynet.Outcome?
local function next_route(state)
  local refusal
  for _ = 1, #state.routes do
    state.last_route = state.last_route % #state.routes + 1
    local route = state.routes[state.last_route]
    refusal = route:refusal()
    if not refusal then
      return route
    end
  end
  return nil, refusal
end

---@param state qipai.skynet.ClientState
---@param request qipai.skynet.Request
local function answer(state, request)
  local route, outcome = next_route(state)
  local result, reading
  if route then
    outcome, result, reading = route:ask(request:pack())
  end
  if outcome == "pool" then
    result = request:from_worker(result, reading)
  else
    local worker_error = result
    result, reading = request:answer_in_place()
    if route and outcome == "error" then
      -- The request has just been answered here, so the fault is the worker's.
      skynet.error("qipai: a worker could not answer: " .. worker_error)
      route:mark_down()
      outcome = "down"
    end
  end
  ---@cast outcome -nil
  state.counts[outcome] = state.counts[outcome] + 1
  return result, reading
end

---One of the client's functions, which raises at its caller as a direct call does.
---@param state qipai.skynet.ClientState
---@param new_request fun(...): qipai.skynet.Request
local function pooled(state, new_request)
  local function ask(...)
    return answer(state, new_request(...))
  end
  return function(...)
    local valid, result, reading = pcall(ask, ...)
    if not valid then
      error(result, 2)
    elseif reading then
      return result, reading
    end
    return result
  end
end

---@param binding qipai.skynet.Binding
---@param routes qipai.skynet.Route[] One for each pool.
---@return qipai.skynet.Client
return function(binding, routes)
  local counts = { pool = 0, late = 0, full = 0, down = 0 }
  -- Starting from the service's address spreads the first requests of many services over the pools.
  local state = { binding = binding, routes = routes, last_route = skynet.self(), counts = counts }
  local function view_call(name)
    return pooled(state, function(view, options)
      return ViewRequest.new(binding, name, view, options)
    end)
  end
  return {
    robot = pooled(state, function(game, player, options)
      return GameRequest.new(binding, game, player, options)
    end),
    act = view_call "act",
    choose = view_call "choose",
    analyse = view_call "analyse",
    review = pooled(state, function(game, options)
      return ReviewRequest.new(binding, game, options)
    end),
    stats = function()
      return { pool = counts.pool, late = counts.late, full = counts.full, down = counts.down }
    end,
  }
end
