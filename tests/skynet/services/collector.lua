-- The example stops Lua's own pacing of the collector, so its own must keep up with small objects.
local skynet = require "skynet"
local scenario = require "scenario"

local ROUNDS, OBJECTS_A_ROUND = 60, 10000

scenario.run(function()
  require "web.collect_gradually"()
  local sizes = {}
  for round = 1, ROUNDS do
    for _ = 1, OBJECTS_A_ROUND do
      local _ = {}
    end
    skynet.sleep(3)
    sizes[round] = collectgarbage "count"
  end
  -- Garbage that piled up would leave each size above all earlier ones.
  local early = math.max(table.unpack(sizes, 1, ROUNDS // 2))
  local late = math.min(table.unpack(sizes, ROUNDS - 10))
  assert(late < early, table.concat(sizes, " "))
end)
