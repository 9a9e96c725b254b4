-- Has a service collect its garbage a little with each message.
-- skynet sets the generational mode, which stops a service of 500 tables for up to 80 ms. The services
-- fill alike, so they all stop in the same second, and every player waits.

-- A cycle begins when the heap has grown to this percentage.
local PAUSE = 200
-- The least. At Lua 5.4's default of 100, a few messages would do a whole cycle.
local STEP_MULTIPLIER = 1

return function()
  collectgarbage("incremental", PAUSE, STEP_MULTIPLIER)
end
