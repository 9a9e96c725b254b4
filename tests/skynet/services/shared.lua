-- Arguments that skynet shares between services read like plain tables, and results can be sent.
local skynet = require "skynet"
local builder = require "skynet.datasheet.builder"
local datasheet = require "skynet.datasheet"
local sharedata = require "skynet.sharedata"
local sharetable = require "skynet.sharetable"
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local scenario = require "scenario"

local equal = scenario.equal

local SOURCE = [[return {
  hand = { 3, 4, 5, 5, 13, 13, 15 },
  with = { rules = { no_trio_single = true } },
  view = { hand = { 3, 4, 5, 5, 13, 13, 15 }, seat = "up", last = { 9 }, last_by = "landlord",
           left = { landlord = 1, down = 6 } },
  opened = { hand = "3456789TJQKA2233B", history = { "R" } },
  options = { level = "master" },
}]]

local function check(data, robots)
  equal(tostring(ddz.hand(data.hand)), "3455KK2")
  equal(ddz.check(data.hand, { 13 }, data.view.last).kind, "single")
  equal(table.concat(ddz.choose(data.view, data.options), " "), "15")
  equal(table.concat(robots.choose(data.view, data.options), " "), "15")
  equal(ddz.choose(data.opened), "")
  equal(select(2, ddz.with({ rules = data.with.rules }).classify "3334"), "not_a_group")
  equal(#data.hand, 7)
end

local function sent(...)
  return skynet.unpack(skynet.packstring(...))
end

scenario.run(function()
  local robots = pool.start()
  sharedata.new("data", load(SOURCE)())
  check(sharedata.query "data", robots)
  builder.new("data", load(SOURCE)())
  check(datasheet.query "data", robots)
  sharetable.loadstring("data", SOURCE)
  check(sharetable.query "data", robots)

  local game = ddz.game { seed = 1, bidding = "none" }
  local view = sent(game:view(game:turn()))
  equal(sent(ddz.analyse(view))[1].cards, ddz.analyse(view)[1].cards)
  equal(ddz.load(sent(game:save())):view(game:turn()).hand, view.hand)
  equal(type(select(2, sent(pcall(ddz.hand, true)))), "string")
  equal(type(select(2, sent(pcall(game.view, game, 4)))), "string")
end)
