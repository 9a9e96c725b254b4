-- A robot service. Each request carries all that it needs, so any worker can answer any of them.
local skynet = require "skynet.manager"
local request = require "qipai.skynet.request"

local MAX_CACHED_FILES = 16

local built_in = request.calls {}
---@type table<string, qipai.skynet.Calls> By weight file, since reading one takes milliseconds.
local cache, cached = {}, 0

---Raises if the weight file is missing here, or is not the one that the client read.
---@param asked qipai.skynet.Request
---@return qipai.skynet.Calls
local function calls_for(asked)
  local file = asked.weights
  if not file then
    return built_in
  end
  local key = file.checksum .. ":" .. file.path
  if not cache[key] then
    local calls = request.calls { variant = asked.with.variant, weights = file.path }
    if calls.weights.checksum ~= file.checksum then
      error(file.path .. " is not the weight file that the client read", 0)
    end
    if cached == MAX_CACHED_FILES then
      cache, cached = {}, 0
    end
    cache[key], cached = calls, cached + 1
  end
  return cache[key]
end

---@param packed string A request.
---@return string packed What the call returns.
local function answer(packed)
  local asked = skynet.unpack(packed)
  if asked.version ~= request.VERSION then
    local theirs = asked.version or "another version"
    error(("the pool runs qipai %s, and the client %s"):format(request.VERSION, theirs), 0)
  end
  return skynet.packstring(request.answer(calls_for(asked), asked))
end

---@param name string The local name by which the pool finds this worker.
return function(name)
  skynet.dispatch("lua", function(_, _, packed)
    skynet.retpack(pcall(answer, packed))
  end)
  skynet.register(name)
end
