-- Checks the options of `start`, `connect` and `stats`.

---@class qipai.skynet.ConnectOptions
---@field nodes? string[] Cluster nodes whose pools to ask in turn. The default is this node's pool.
---@field timeout? number Seconds to wait for a worker to move: 0.01 to 3600, by default 1.
---@field long_timeout? number The same for the long jobs: by default 60, or `timeout` if longer.
---@field pending? integer The most requests to wait for at one pool, by default 256.
---@field with? table The argument of `ddz.with`: this server's ids, rules and so on.

---@class qipai.skynet.StartOptions
---@field workers? integer The default, and the most, is one fewer than skynet's `thread`.
---@field queue? integer The most requests that may wait. The default is 64 for each worker.
---@field timeout? number As for `connect`.
---@field long_timeout? number As for `connect`.
---@field pending? integer As for `connect`.
---@field with? table As for `connect`.

---@class qipai.skynet.StatsOptions
---@field timeout? number Seconds to wait before raising: 0.01 to 3600, by default 5.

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
  if not is_table(value) or value[1] == nil then
    return false
  end
  for at = 1, math.max(#value, 1) do
    if type(value[at]) ~= "string" then
      return false
    end
  end
  return true
end

local COUNT = { accepts = is_count, expected = "a whole number, at least 1" }
local NODES = { accepts = is_names, expected = "a list of node names" }
local TIMEOUT = { accepts = is_duration, expected = "0.01 to 3600 seconds" }
local WITH = { accepts = is_table, expected = "a table" }
local OPTIONS = {
  connect = { nodes = NODES, timeout = TIMEOUT, long_timeout = TIMEOUT, pending = COUNT, with = WITH },
  start = {
    workers = COUNT, queue = COUNT, timeout = TIMEOUT, long_timeout = TIMEOUT, pending = COUNT, with = WITH,
  },
  stats = { timeout = TIMEOUT },
}

---Returns a copy of the options, inherited ones included. A mistake is raised at the caller of `call`.
---@param call "connect"|"start"|"stats"
---@param options any
---@return table
return function(call, options)
  if options == nil then
    return {}
  elseif not is_table(options) then
    error(("%s: options: expected a table, got %s"):format(call, type(options)), 3)
  end
  for name in pairs(options) do
    if not OPTIONS[call][name] then
      error(("%s: unknown option '%s'"):format(call, name), 3)
    end
  end
  local checked = {}
  for name, rule in pairs(OPTIONS[call]) do
    checked[name] = options[name]
    if checked[name] ~= nil and not rule.accepts(checked[name]) then
      error(("%s: options.%s: expected %s"):format(call, name, rule.expected), 3)
    end
  end
  return checked
end
