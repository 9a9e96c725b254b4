-- Passes if the workers of the pool at the address `robots` have answered requests.
local skynet = require "skynet"
local cluster = require "skynet.cluster"
local pool = require "qipai.skynet"
local scenario = require "scenario"

scenario.run(function()
  cluster.reload { robots = skynet.getenv "robots" }
  local served = 0
  for _, worker in ipairs(pool.stats("robots").workers) do
    served = served + worker.served
  end
  assert(served > 0, "the pool was never asked")
end)
