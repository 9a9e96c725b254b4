-- A node whose pool reads requests as the first release does: it knows only the calls that take a view.
local skynet = require "skynet.manager"
local cluster = require "skynet.cluster"
local ddz = require "qipai.doudizhu"
local scenario = require "scenario"

local function answer(packed_options, call, view, options)
  return ddz.with(skynet.unpack(packed_options))[call](view, options)
end

skynet.start(function()
  skynet.dispatch("lua", function(_, _, command, request)
    if command == "stats" then
      return skynet.retpack {}
    end
    local answered, result = pcall(answer, skynet.unpack(request))
    skynet.retpack(answered and "pool" or "error", result)
  end)
  skynet.register ".qipai"
  cluster.reload { robots = "127.0.0.1:" .. skynet.getenv "port" }
  cluster.open "robots"
  scenario.say "robots ready"
end)
