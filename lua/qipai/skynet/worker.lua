-- A robot service. Each request carries all that it needs, so any worker can answer any of them.
local skynet = require "skynet.manager"
local binding = require "qipai.skynet.binding"

local MAX_CACHED_APIS = 16

---@type table<string, table> The APIs of recent clients.
local apis, api_count = {}, 0

---@param packed_options string
---@param checksum? string
---@return table
local function api_for(packed_options, checksum)
  local key = packed_options .. (checksum or "")
  if not apis[key] then
    local api = binding.restore(packed_options, checksum)
    if api_count == MAX_CACHED_APIS then
      apis, api_count = {}, 0
    end
    apis[key], api_count = api, api_count + 1
  end
  return apis[key]
end

---@param subject table|string A view, or for `robot` and `review` a saved game.
local function answer(packed_options, call, subject, options, checksum, player, wild)
  local api = api_for(packed_options, checksum)
  if wild then
    api = api.with { wild = wild }
  end
  if call == "robot" then
    return api.load(subject):robot(player, options)
  end
  return api[call](subject, options)
end

---@param name string The local name by which the pool finds this worker.
return function(name)
  skynet.dispatch("lua", function(_, _, request)
    skynet.retpack(pcall(answer, skynet.unpack(request)))
  end)
  skynet.register(name)
end
