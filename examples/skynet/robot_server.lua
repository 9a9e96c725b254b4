-- A node that only runs robots, for servers that name its `address` in their `robot_nodes`.
local skynet = require "skynet"
local cluster = require "skynet.cluster"

skynet.start(function()
  local address = skynet.getenv "address" or "127.0.0.1:2528"
  require("qipai.skynet").start()
  cluster.reload { robots = address }
  cluster.open "robots"
  skynet.error("Robots at " .. address)
end)
