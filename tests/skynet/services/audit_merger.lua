-- Merges the audits of two other nodes.
local skynet = require "skynet"
local cluster = require "skynet.cluster"
local ddz = require "qipai.doudizhu"
local audit_of_deals = require "audit_of_deals"
local scenario = require "scenario"

scenario.run(function()
  local merged = ddz.audit()
  for _, node in ipairs { "first", "second" } do
    cluster.reload { [node] = "127.0.0.1:" .. skynet.getenv(node .. "_port") }
    merged:merge(cluster.call(node, "@audit"))
  end
  local report = merged:report()
  scenario.same(report, audit_of_deals(1, 1):report())
  scenario.equal(report.findings[1].other, "Bo")
end)
