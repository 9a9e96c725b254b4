-- Answers quick calls in place, and asks pools for slow ones. No answer is of another level than was asked.
local skynet = require "skynet"
local request = require "qipai.skynet.request"

---@class qipai.skynet.ClientStats What became of this client's slow calls.
---@field pool integer A worker answered.
---@field late integer The answer did not come in time.
---@field full integer Too many requests were waiting, or the pool has no workers.
---@field down integer No pool could be reached, or its worker could not answer.

---@class qipai.skynet.Client Each call takes what its namesake in the module takes. A slow one yields.
---@field robot fun(game: qipai.Game, player: integer, options?: table): any, any As `game:robot`.
---@field think_time fun(game: qipai.Game, player: integer, action: any, options?: table): number
---@field act fun(view: table, options?: table): any, qipai.Group? The action, in any phase.
---@field choose fun(view: table, options?: table): qipai.Play, qipai.Group? A legal play or pass.
---@field analyse fun(view: table, options?: table): table[] The candidates, best first.
---@field review fun(game: qipai.Game|string, options?: table): qipai.Review As `ddz.review`.
---@field solve fun(puzzle: table, options?: table): table?, string?, string? As `ddz.solve`.
---@field puzzle fun(options?: qipai.PuzzleOptions): qipai.GradedPuzzle As `ddz.puzzle`.
---@field stats fun(): qipai.skynet.ClientStats

---@class qipai.skynet.ClientState
---@field calls qipai.skynet.Calls
---@field routes table<qipai.skynet.Lane, qipai.skynet.Route[]> One for each pool that has workers.
---@field turn integer Which pool to ask first.
---@field counts qipai.skynet.ClientStats

local FAILURES = {
  late = "the pool did not answer within `long_timeout`",
  full = "the pool is full",
  down = "the pool is down",
}

---Asks one pool after another, until one answers or the time is up.
---@param state qipai.skynet.ClientState
---@param lane qipai.skynet.Lane
---@param asked qipai.skynet.Request
---@return qipai.skynet.Outcome
---@return string? answer Packed.
local function ask_pools(state, lane, asked)
  asked.version = request.VERSION
  local routes, packed, began = state.routes[lane], skynet.packstring(asked), skynet.now()
  local outcome, answer = "full", nil
  state.turn = state.turn + 1
  for turn = state.turn, state.turn + #routes - 1 do
    local route = routes[turn % #routes + 1]
    outcome, answer = route:ask(packed)
    if answer or skynet.now() >= began + route.ticks then
      break
    end
  end
  state.counts[outcome] = state.counts[outcome] + 1
  return outcome, answer
end

---@param state qipai.skynet.ClientState
---@param asked qipai.skynet.Request
local function move_for_view(state, asked)
  local _, answer = ask_pools(state, "move", asked)
  if answer then
    return skynet.unpack(answer)
  end
  return request.answer(state.calls, asked)
end

---A move for a turn that has passed might be accepted in a later one, so it is never returned.
---@param state qipai.skynet.ClientState
---@param asked qipai.skynet.Request
---@param game qipai.Game
---@param player integer
local function move_in_game(state, asked, game, player)
  local before = game:save()
  local _, answer = ask_pools(state, "move", asked)
  if game:save() ~= before then
    return nil, "moved", "the game moved on while the robot was thinking"
  elseif answer then
    return skynet.unpack(answer)
  end
  return game:robot(player, asked.options)
end

---A search that can take seconds is made in place only where there is no other thread to make it.
---@param state qipai.skynet.ClientState
---@param asked qipai.skynet.Request
local function long_job(state, asked)
  local outcome, answer = ask_pools(state, "long", asked)
  local searches = asked.call ~= "review" or asked.level == "master"
  if answer then
    return skynet.unpack(answer)
  elseif searches and #state.routes.long > 0 then
    error(("%s: %s"):format(asked.call, FAILURES[outcome]), 0)
  end
  return request.answer(state.calls, asked)
end

local SLOW_WAYS = {
  robot = move_in_game,
  act = move_for_view,
  choose = move_for_view,
  analyse = move_for_view,
  review = long_job,
  solve = long_job,
  puzzle = long_job,
}

local function return_or_raise(returned, ...)
  if not returned then
    error((...), 2)
  end
  return ...
end

---One of the client's functions, which raises at its caller as a direct call does.
---@param state qipai.skynet.ClientState
---@param name string
local function client_call(state, name)
  local read, slow_way = state.calls[name], SLOW_WAYS[name]
  -- The quickest moves take a microsecond, so their path has no varargs and no further call.
  return function(first, second, third, fourth)
    local valid, answer, extra = pcall(read, first, second, third, fourth)
    if not valid then
      error(answer, 2)
    elseif not extra then
      return answer
    elseif answer then
      return answer, extra
    end
    return return_or_raise(pcall(slow_way, state, extra, first, second))
  end
end

---@param calls qipai.skynet.Calls
---@param routes table<qipai.skynet.Lane, qipai.skynet.Route[]>
---@return qipai.skynet.Client
return function(calls, routes)
  local counts = { pool = 0, late = 0, full = 0, down = 0 }
  -- Starting from the service's address spreads the first requests of many services over the pools.
  local state = { calls = calls, routes = routes, turn = skynet.self(), counts = counts }
  local client = {}
  for name in pairs(SLOW_WAYS) do
    client[name] = client_call(state, name)
  end
  function client.think_time(game, player, action, options)
    return return_or_raise(pcall(calls.think_time, game, player, action, options))
  end
  function client.stats()
    return { pool = counts.pool, late = counts.late, full = counts.full, down = counts.down }
  end
  return client
end
