-- A finalizer calls the module while its service exits, or is killed.
local skynet = require "skynet.manager"
local scenario = require "scenario"

local REPORT = skynet.getenv "report"

local function take_report()
  local file = io.open(REPORT)
  while not file do
    skynet.sleep(1)
    file = io.open(REPORT)
  end
  local report = file:read "a"
  file:close()
  assert(os.remove(REPORT))
  return report
end

local function ask_to_exit(service)
  skynet.send(service, "lua")
end

scenario.run(function()
  for _, stop in ipairs { ask_to_exit, skynet.kill } do
    stop(skynet.newservice("early_finalizer", REPORT))
    local report = take_report()
    assert(report:find "the Lua state is closing", report)
  end
end)
