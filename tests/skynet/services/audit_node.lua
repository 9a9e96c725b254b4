-- A node that audits every other game, and gives its audit to whoever asks.
local skynet = require "skynet"
local cluster = require "skynet.cluster"
local audit_of_deals = require "audit_of_deals"
local scenario = require "scenario"

skynet.start(function()
  local audit = audit_of_deals(tonumber(skynet.getenv "part"), 2)
  skynet.dispatch("lua", function()
    skynet.retpack(audit:save())
  end)
  cluster.reload { own = "127.0.0.1:" .. skynet.getenv "port" }
  cluster.register("audit", skynet.self())
  cluster.open "own"
  scenario.say "audited"
end)
