-- A node that only runs a pool.
local skynet = require "skynet"
local cluster = require "skynet.cluster"
local scenario = require "scenario"

skynet.start(function()
  require("qipai.skynet").start { queue = 1000 }
  cluster.reload { robots = "127.0.0.1:" .. skynet.getenv "port" }
  cluster.open "robots"
  scenario.say "robots ready"
end)
