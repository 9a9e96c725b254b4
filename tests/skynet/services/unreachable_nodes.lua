-- A node that cannot be reached is `down`, nothing waits for it for ever, and it is used once it is up.
local skynet = require "skynet.manager"
local cluster = require "skynet.cluster"
local pool = require "qipai.skynet"
local scenario = require "scenario"

local equal, raises = scenario.equal, scenario.raises
local ADDRESS, VIEW = "127.0.0.1:" .. skynet.getenv "port", { hand = "33", level = "master" }

local function is_down(node, timeout)
  local robots = pool.connect { nodes = { node }, timeout = timeout }
  for _ = 1, 40 do
    equal(robots.choose(VIEW), "33")
  end
  equal(robots.stats().down, 40)
end

local function nothing_listens()
  is_down("robots", 60)
  raises("stats: no pool can be reached on node 'robots'", pool.stats, "robots", { timeout = 60 })
end

local function name_is_unknown()
  raises("stats: node 'robtos' did not answer within 0.1 s", pool.stats, "robtos", { timeout = 0.1 })
  is_down("later", 0.1)
  local before = scenario.sessions()
  for _ = 1, 20 do
    is_down("later", 0.1)
    raises("did not answer", pool.stats, "later", { timeout = 0.1 })
  end
  assert(scenario.sessions() <= before)
end

local function ask_until_answered(robots)
  while robots.stats().pool == 0 do
    robots.choose(VIEW)
    skynet.sleep(1)
  end
end

local function name_is_added_later()
  local robots = pool.connect { nodes = { "later" }, timeout = 0.1 }
  robots.choose(VIEW)
  equal(robots.stats().down, 1)
  cluster.reload { later = ADDRESS }
  ask_until_answered(robots)
end

local function asks_the_next_node_at_once()
  cluster.reload { closed = "127.0.0.1:" .. skynet.getenv "closed_port" }
  local robots = pool.connect { nodes = { "closed", "later" } }
  for _ = 1, 2 do
    equal(robots.solve({ hands = { "4", "3" } }).win, true)
  end
end

local function reached_but_silent()
  skynet.kill(skynet.localname ".qipai")
  skynet.newservice "silent_pool"
  local robots = pool.connect { nodes = { "later" }, timeout = 0.1 }
  robots.choose(VIEW)
  equal(robots.stats().late, 1)
  raises("did not answer", pool.stats, "later", { timeout = 0.1 })
end

scenario.run(function()
  cluster.reload { robots = ADDRESS }
  nothing_listens()
  name_is_unknown()
  pool.start()
  cluster.open "robots"
  ask_until_answered(pool.connect { nodes = { "robtos", "robots" }, timeout = 0.1 })
  name_is_added_later()
  asks_the_next_node_at_once()
  reached_but_silent()
end)
