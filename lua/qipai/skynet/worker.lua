-- A robot service. Each request carries all that it needs, so any worker can answer any of them.
local skynet = require "skynet.manager"
local ddz = require "qipai.doudizhu"

local MAX_BOUND = 16

---@type table<string, table> The API for each packed `ddz.with` argument seen lately.
local bound, bound_count = {}, 0

---@param habits string
---@return table
local function bind(habits)
  if not bound[habits] then
    local api = ddz.with(skynet.unpack(habits))
    if bound_count == MAX_BOUND then
      bound, bound_count = {}, 0
    end
    bound[habits], bound_count = api, bound_count + 1
  end
  return bound[habits]
end

local function answer(habits, call, view, options)
  return bind(habits)[call](view, options)
end

---@param name string The local name by which the pool finds this worker.
return function(name)
  skynet.dispatch("lua", function(_, _, request)
    skynet.retpack(pcall(answer, skynet.unpack(request)))
  end)
  skynet.register(name)
end
