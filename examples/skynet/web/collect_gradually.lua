-- Has a service collect its garbage all the time, a little at a time.
-- skynet sets the generational mode, which stops a service of 500 tables for up to 80 ms. Even at its
-- slowest, the incremental mode frees seconds' worth of garbage in a tenth of that time, and meanwhile a
-- busy service falls behind. The services fill alike, so they all do at once, and every player waits.
local skynet = require "skynet"

local TICKS_BETWEEN_ROUNDS = 3
-- The least, so that a step is short: it visits about 500 objects.
local STEP_MULTIPLIER = 1
-- That keeps up with objects of 32 bytes, and an empty table has 56.
local NEW_KB_A_STEP = 16
-- A round ends early once it has freed this many times what is new.
local MOST_FREED = 2

---@return number
local function heap_kb()
  return collectgarbage "count"
end

---@param new_kb number By how much the heap has grown since the last round.
local function collect_a_round(new_kb)
  -- A sweep begins by freeing, in one step, all that is newer than the newest live object. Here is one.
  local _ = {}
  local small_enough = heap_kb() - MOST_FREED * new_kb
  for _ = 1, math.ceil(new_kb / NEW_KB_A_STEP) do
    collectgarbage "step"
    if heap_kb() <= small_enough then
      return
    end
  end
end

return function()
  collectgarbage("incremental", 0, STEP_MULTIPLIER) -- The 0 leaves the pause, which is not used.
  collectgarbage "stop"
  skynet.fork(function()
    while true do
      local before = heap_kb()
      skynet.sleep(TICKS_BETWEEN_ROUNDS)
      collect_a_round(heap_kb() - before)
    end
  end)
end
