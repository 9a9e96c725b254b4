-- A service whose finalizer was set before `require`, so that it runs after the module's own.
local skynet = require "skynet"
local scenario = require "scenario"

local report_path = ...
local ddz

---A closing service can no longer send messages, so it reports in a file.
local function call_the_module()
  local _ = scenario.overwrite_freed_memory()
  local result = select(2, pcall(ddz.classify, "33"))
  local file = assert(io.open(report_path .. ".new", "w"))
  file:write(tostring(result)):close()
  assert(os.rename(report_path .. ".new", report_path))
end

-- The registry keeps it until the state closes.
debug.getregistry().early_finalizer = setmetatable({}, { __gc = call_the_module })
ddz = require "qipai.doudizhu"

skynet.start(function()
  skynet.dispatch("lua", skynet.exit)
end)
