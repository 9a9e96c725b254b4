-- Asks pools for a robot's answer, and computes one in place when none comes in time.
local skynet = require "skynet"
local in_place = require "qipai.skynet.in_place"
local plain = require "qipai.skynet.plain"

---@class qipai.skynet.ClientStats How this client's requests were answered.
---@field pool integer By a worker.
---@field late integer In place, because the answer did not come in time.
---@field full integer In place, because too many requests were waiting.
---@field down integer In place, because no pool could be reached, or its worker could not answer.

---@class qipai.skynet.Client Each call takes what its namesake in `qipai.doudizhu` takes, and yields.
---@field act fun(view: table, options?: table): any The bid, the double or the play, in any phase.
---@field choose fun(view: table, options?: table): string|integer[] A legal play or pass.
---@field analyse fun(view: table, options?: table): table[] The candidates, best first.
---@field stats fun(): qipai.skynet.ClientStats

---@class qipai.skynet.ClientState
---@field binding qipai.skynet.Binding
---@field routes qipai.skynet.Route[]
---@field last_route integer
---@field counts qipai.skynet.ClientStats

---The arguments as plain data. If they are not plain already, a mistake in them is raised here.
local function plain_arguments(call, view, options)
  if plain.is_plain(view) and plain.is_plain(options) then
    return view, options
  end
  local function read(...)
    return in_place(call, ...)
  end
  read(view, options)
  return plain.copy_as_read(read, view, options)
end

---@param binding qipai.skynet.Binding
---@param name string
---@return string
local function pack_request(binding, name, view, options)
  view, options = plain_arguments(binding.api[name], view, options)
  local packed, request =
    pcall(skynet.packstring, binding.packed_options, name, view, options, binding.checksum)
  if not packed then
    error(("%s: the view and options must be plain data (%s)"):format(name, request), 0)
  end
  return request
end

---Reads the request, because the caller's tables may have changed while the client waited.
---@param binding qipai.skynet.Binding
---@param request string
local function answer_in_place(binding, request)
  local _, name, view, options = skynet.unpack(request)
  return in_place(binding.api[name], view, options)
end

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
---@param name string
local function answer(state, name, view, options)
  local request = pack_request(state.binding, name, view, options)
  local route, outcome = next_route(state)
  local result
  if route then
    outcome, result = route:ask(request)
  end
  if outcome ~= "pool" then
    local worker_error = result
    result = answer_in_place(state.binding, request)
    if route and outcome == "error" then
      -- The request has just been answered here, so the fault is the worker's.
      skynet.error("qipai: a worker could not answer: " .. worker_error)
      route:mark_down()
      outcome = "down"
    end
  end
  state.counts[outcome] = state.counts[outcome] + 1
  return result
end

---The client's function called `name`, which raises at its caller as a direct call does.
---@param state qipai.skynet.ClientState
---@param name string
local function pooled(state, name)
  return function(view, options)
    local valid, result = pcall(answer, state, name, view, options)
    if not valid then
      error(result, 2)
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
  return {
    act = pooled(state, "act"),
    choose = pooled(state, "choose"),
    analyse = pooled(state, "analyse"),
    stats = function()
      return { pool = counts.pool, late = counts.late, full = counts.full, down = counts.down }
    end,
  }
end
