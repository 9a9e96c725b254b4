-- Waits a limited time for a function that yields.
-- skynet cannot cancel a timer, so all waits of one duration share a single timer.
local skynet = require "skynet"

local deadline = {}

---@class qipai.skynet.Wait
---@field expires integer
---@field result? table

---@type table<integer, table<qipai.skynet.Wait, true>> The waits of each duration that has a timer.
local waits_by_duration = {}

---@param waits table<qipai.skynet.Wait, true>
---@param wait qipai.skynet.Wait
---@param result? table
local function finish(waits, wait, result)
  if waits[wait] then
    waits[wait], wait.result = nil, result
    skynet.wakeup(wait)
  end
end

---Ends the waits that expire by the tick `due`, and returns when the next one expires.
---@return integer?
local function expire(waits, due)
  local earliest
  for wait in pairs(waits) do
    if wait.expires <= due then
      finish(waits, wait, nil)
    else
      earliest = math.min(earliest or wait.expires, wait.expires)
    end
  end
  return earliest
end

---@param duration integer
---@param expires integer
local function set_timer(duration, expires)
  -- A busy service handles the timer after `due`. Later waits may have answers queued behind it.
  local now = skynet.now()
  local due = math.max(expires, now)
  skynet.timeout(due - now, function()
    local earliest = expire(waits_by_duration[duration], due)
    if earliest then
      set_timer(duration, earliest)
    else
      waits_by_duration[duration] = nil
    end
  end)
end

---Returns the result of `task(...)`, or nil after `ticks`. A task that is late still runs to its end.
---@param ticks integer
---@param task fun(...): table
---@param ... any
---@return table?
function deadline.run(ticks, task, ...)
  ---@type qipai.skynet.Wait
  local wait = { expires = skynet.now() + ticks }
  if not waits_by_duration[ticks] then
    waits_by_duration[ticks] = {}
    set_timer(ticks, wait.expires)
  end
  local waits = waits_by_duration[ticks]
  waits[wait] = true
  skynet.fork(function(...)
    finish(waits, wait, task(...))
  end, ...)
  skynet.wait(wait)
  return wait.result
end

return deadline
