-- The module is first required inside `skynet.start`, whose coroutine is collected before an error.
local skynet = require "skynet"
local scenario = require "scenario"

local ddz

local function raise_after_a_collection()
  collectgarbage()
  collectgarbage()
  local _ = scenario.overwrite_freed_memory()
  scenario.raises("hand", ddz.hand, "33333")
end

skynet.start(function()
  ddz = require "qipai.doudizhu"
  -- Made while this coroutine runs, so it is another one.
  skynet.timeout(1, function()
    scenario.finish(raise_after_a_collection)
  end)
end)
