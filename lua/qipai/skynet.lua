---A pool of robot services for skynet, and its client. See docs/skynet.md.
---@class qipai.skynet
local M = {}

local skynet = require "skynet"
local client = require "qipai.skynet.client"
local launch = require "qipai.skynet.launch"

local POOL = ".qipai"
local QUEUE_PER_WORKER = 64
local PENDING = 256

---@class qipai.skynet.ConnectOptions
---@field nodes? string[] Cluster nodes whose pools to ask in turn. The default is this node's pool.
---@field timeout? number Seconds to wait before computing in place: 0.01 to 3600, by default 1.
---@field pending? integer The most requests to wait for at one pool, by default 256.
---@field with? table The argument of `ddz.with`: this server's ids, rules and so on.

---@class qipai.skynet.StartOptions
---@field workers? integer The default, and the most, is one fewer than skynet's `thread`.
---@field queue? integer The most requests that may wait. The default is 64 for each worker.
---@field timeout? number As for `connect`.
---@field pending? integer As for `connect`.
---@field with? table As for `connect`.

local function is_count(value)
  return type(value) == "number" and value >= 1 and math.tointeger(value) ~= nil
end

local function is_duration(value)
  return type(value) == "number" and value >= 0.01 and value <= 3600
end

local function is_table(value)
  return type(value) == "table"
end

local function is_names(value)
  if not is_table(value) or #value == 0 then
    return false
  end
  for at = 1, #value do
    if type(value[at]) ~= "string" then
      return false
    end
  end
  return true
end

local COUNT = { is_count, "a whole number, at least 1" }
local NODES = { is_names, "a list of node names" }
local TIMEOUT = { is_duration, "0.01 to 3600 seconds" }
local WITH = { is_table, "a table" }
local OPTIONS = {
  connect = { nodes = NODES, timeout = TIMEOUT, pending = COUNT, with = WITH },
  start = { workers = COUNT, queue = COUNT, timeout = TIMEOUT, pending = COUNT, with = WITH },
}

---@return table
local function checked(call, options)
  if options ~= nil and not is_table(options) then
    error(("%s: options: expected a table, got %s"):format(call, type(options)), 3)
  end
  for key, value in pairs(options or {}) do
    local rule = OPTIONS[call][key]
    if not rule then
      error(("%s: unknown option '%s'"):format(call, key), 3)
    elseif not rule[1](value) then
      error(("%s: options.%s: expected %s"):format(call, key, rule[2]), 3)
    end
  end
  return options or {}
end

---A search holds its thread, so one thread is always left to the rest of the server.
local function spare_threads()
  return tonumber(skynet.getenv "thread") - 1
end

---@param node? string
local function caller(node)
  if not node then
    return function(...)
      return skynet.call(POOL, "lua", ...)
    end
  end
  local cluster = require "skynet.cluster"
  return function(...)
    return cluster.call(node, POOL, ...)
  end
end

---Returns a client of this node's pool, or of those on `nodes`. The pools need not be up yet.
---@param options? qipai.skynet.ConnectOptions
---@return qipai.skynet.Client
function M.connect(options)
  options = checked("connect", options)
  local calls = { caller() }
  for at, node in ipairs(options.nodes or {}) do
    calls[at] = caller(node)
  end
  local ticks = math.floor((options.timeout or 1) * 100 + 0.5)
  local pending = options.pending or PENDING
  if not options.nodes and spare_threads() == 0 then
    pending = 0 -- A pool with no workers is not worth a message.
  end
  return client(calls, ticks, pending, options.with or {})
end

---Starts this node's pool unless it is running, and returns a client of it. It yields.
---@param options? qipai.skynet.StartOptions
---@return qipai.skynet.Client
function M.start(options)
  options = checked("start", options)
  local robots = M.connect { timeout = options.timeout, pending = options.pending, with = options.with }
  if not skynet.localname(POOL) then
    local workers = math.min(options.workers or math.maxinteger, spare_threads())
    launch("qipai.skynet.pool", POOL, workers, options.queue or QUEUE_PER_WORKER * workers)
  end
  return robots
end

---The state of this node's pool, or of the one on `node`. It yields, and raises if there is none.
---@param node? string
---@return qipai.skynet.PoolStats
function M.stats(node)
  if node ~= nil and type(node) ~= "string" then
    error("stats: node: expected a string, got " .. type(node), 2)
  end
  return caller(node) "stats"
end

return M
