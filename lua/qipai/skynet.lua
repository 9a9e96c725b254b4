---A pool of robot services for skynet, and its client. See docs/skynet.md.
---@class qipai.skynet
local M = {}

local skynet = require "skynet"
local client = require "qipai.skynet.client"
local deadline = require "qipai.skynet.deadline"
local launch = require "qipai.skynet.launch"
local Link = require "qipai.skynet.link"
local check_options = require "qipai.skynet.options"
local request = require "qipai.skynet.request"
local Route = require "qipai.skynet.route"

local DEFAULT_PENDING = 256
local DEFAULT_TIMEOUT = 1
local DEFAULT_LONG_TIMEOUT = 60
local DEFAULT_STATS_TIMEOUT = 5

---@param seconds number
---@return integer
local function to_ticks(seconds)
  return math.floor(seconds * 100 + 0.5)
end

---A search holds its thread, so one thread is always left to the rest of the server.
local function spare_threads()
  return tonumber(skynet.getenv "thread") - 1
end

---@param options qipai.skynet.ConnectOptions
---@return table<qipai.skynet.Lane, qipai.skynet.Route[]>
local function routes_for(options)
  local links = {}
  for at, node in ipairs(options.nodes or {}) do
    links[at] = Link.to(node)
  end
  if not options.nodes and spare_threads() > 0 then
    links[1] = Link.to(nil)
  end
  local timeout, max_pending = options.timeout or DEFAULT_TIMEOUT, options.pending or DEFAULT_PENDING
  local long_timeout = options.long_timeout or math.max(timeout, DEFAULT_LONG_TIMEOUT)
  local routes = { move = {}, long = {} }
  for at, link in ipairs(links) do
    routes.move[at] = Route.new(link, "move", to_ticks(timeout), max_pending)
    routes.long[at] = Route.new(link, "long", to_ticks(long_timeout), max_pending)
  end
  return routes
end

---Raises a mistake in `options.with` at the caller of `connect` or `start`.
---@param options qipai.skynet.ConnectOptions
---@return qipai.skynet.Client
local function new_client(options)
  local valid, calls = pcall(request.calls, options.with or {})
  if not valid then
    error(calls, 3)
  end
  return client(calls, routes_for(options))
end

---Returns a client of this node's pool, or of those on `nodes`. The pools need not be up yet.
---@param options? qipai.skynet.ConnectOptions
---@return qipai.skynet.Client
function M.connect(options)
  local robots = new_client(check_options("connect", options))
  return robots -- A tail call would drop the level at which `new_client` raises.
end

---Starts this node's pool unless it is running, gives it any `workers` and `queue`, and returns a
---client of it. It yields.
---@param options? qipai.skynet.StartOptions
---@return qipai.skynet.Client
function M.start(options)
  local checked = check_options("start", options)
  local robots = new_client(checked)
  if not skynet.localname(Link.POOL_NAME) then
    launch("qipai.skynet.pool", Link.POOL_NAME)
  end
  local sizes = { workers = checked.workers, queue = checked.queue }
  skynet.call(Link.POOL_NAME, "lua", "configure", sizes, spare_threads())
  return robots
end

---The state of this node's pool, or of the one on `node`. It yields, and raises if no pool answers.
---@param node? string
---@param options? qipai.skynet.StatsOptions
---@return qipai.skynet.PoolStats
function M.stats(node, options)
  if node ~= nil and type(node) ~= "string" then
    error("stats: node: expected a string, got " .. type(node), 2)
  end
  local timeout = check_options("stats", options).timeout or DEFAULT_STATS_TIMEOUT
  local link, ticks = Link.to(node), to_ticks(timeout)
  local reply = not link:is_unreachable(ticks) and deadline.run(ticks, link.call, link, "stats")
  if reply and reply.reached then
    return reply.value
  end
  local place = node and ("node '%s'"):format(node) or "this node"
  if not reply then
    local advice = node and "; is it in the cluster's configuration?" or ""
    error(("stats: %s did not answer within %g s%s"):format(place, timeout, advice), 2)
  end
  error(("stats: no pool can be reached on %s"):format(place), 2)
end

return M
