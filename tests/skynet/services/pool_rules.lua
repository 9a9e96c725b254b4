-- The promises of qipai.skynet, one by one, on a node with four threads.
local skynet = require "skynet.manager"
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local scenario = require "scenario"

local equal, raises = scenario.equal, scenario.raises
local MASTER, QUEUE = { level = "master", seed = 1 }, 5

---A view on which `master` and `strong` differ, so that an answer shows who gave it.
local function view_where_levels_differ()
  for seed = 1, 1000 do
    local game = ddz.game { seed = seed, bidding = "none" }
    local view = game:view(game:turn())
    if ddz.choose(view, MASTER) ~= ddz.choose(view) then
      return view
    end
  end
  error "master never differs from strong"
end

local view = view_where_levels_differ()
local master, strong = ddz.choose(view, MASTER), ddz.choose(view)

local function answers_in_place_with_no_pool()
  local robots = pool.connect()
  equal(robots.choose(view, MASTER), strong)
  equal(robots.choose(view, { level = "classic" }), ddz.choose(view, { level = "classic" }))
  local with_level = skynet.unpack(skynet.packstring(view))
  with_level.level, with_level.seed = MASTER.level, MASTER.seed
  equal(robots.choose(with_level), strong)
  equal(robots.choose(with_level, scenario.NULL), strong)
  equal(robots.choose(with_level, { level = scenario.NULL }), strong)
  equal(robots.choose(view, setmetatable({}, { __index = MASTER })), strong)
  equal(robots.stats().down, 6)
  raises("options", robots.choose, with_level, 3)
  raises("stats: no pool can be reached on this node", pool.stats)
end

local function starts_once_with_a_thread_to_spare()
  scenario.together(5, function()
    pool.start { workers = 99, queue = QUEUE }
  end)
  equal(#pool.stats().workers, 3)
end

local function answers_as_the_module_does(robots)
  equal(robots.choose(view, MASTER), master)
  equal(robots.analyse(view, MASTER)[1].win, ddz.analyse(view, MASTER)[1].win)
  local game = ddz.game { seed = 1, bidding = "rob", doubling = true, force_landlord = true }
  while game:phase() ~= "over" do
    local seen = game:view(game:turn())
    equal(robots.act(seen), ddz.act(seen))
    assert(game:act(game:turn(), ddz.act(seen)))
  end
  for at = 1, 40 do
    local own = pool.connect { with = { ids = { [at] = "3", [at + 1] = "4" } }, timeout = 60 }
    equal(own.choose({ hand = { at + 1 } })[1], at + 1)
    equal(own.stats().pool, 1)
  end
end

local function spreads_requests()
  for _, worker in ipairs(pool.stats().workers) do
    assert(worker.served > 20)
  end
end

local function raises_the_callers_mistakes(robots)
  raises("hand", robots.choose, { hand = "33333" })
  raises("level", robots.choose, view, { level = "grand" })
  raises("plain data", robots.choose, { hand = ddz.hand "33" })
  raises("unknown option 'worker'", pool.start, { worker = 1 })
  raises("options.workers", pool.start, { workers = 0 })
  raises("options.queue", pool.start, { queue = math.huge })
  raises("options.timeout", pool.connect, { timeout = 0 / 0 })
  raises("options.timeout", pool.connect, setmetatable({}, { __index = { timeout = 0 } }))
  raises("stats: options.timeout", pool.stats, nil, { timeout = "1" })
  raises("options.nodes", pool.connect, { nodes = "robots" })
  raises("options: expected a table", pool.connect, 3)
  raises("ids", pool.connect, { with = { ids = "none" } })
  equal(pool.stats().replaced, 0)
end

local function keeps_no_timer_for_an_answered_request()
  local before = scenario.sessions()
  for _ = 1, 200 do
    pool.connect({ timeout = 3600 }).choose(view)
    pool.stats(nil, { timeout = 3600 })
  end
  assert(scenario.sessions() <= before + 1)
end

local function bounds_its_queue()
  local robots, by_master = pool.connect { timeout = 60 }, 0
  scenario.together(200, function()
    local play = robots.choose(view, MASTER)
    assert(play == master or play == strong)
    by_master = by_master + (play == master and 1 or 0)
    assert(pool.stats().queued <= QUEUE)
  end)
  local stats = robots.stats()
  assert(stats.full > 0 and stats.pool >= QUEUE)
  equal(stats.pool, by_master)
  equal(stats.pool + stats.full, 200)

  robots = pool.connect { timeout = 60, pending = 2 }
  scenario.together(10, function()
    robots.choose(view)
  end)
  equal(robots.stats().pool, 2)
end

local function replaces_dead_workers(robots)
  for _, worker in ipairs(pool.stats().workers) do
    skynet.kill(worker.address)
  end
  while pool.stats().replaced < 3 do
    robots.choose(view)
  end
  equal(robots.choose(view, MASTER), master)
end

local function restarts_with_the_same_workers()
  local before = pool.stats().workers
  skynet.kill(skynet.localname ".qipai")
  equal(pool.start({ timeout = 60 }).choose(view, MASTER), master)
  for at, worker in ipairs(pool.stats().workers) do
    equal(worker.address, before[at].address)
  end
end

local function stops_asking_a_silent_pool_until_it_is_replaced()
  skynet.kill(skynet.localname ".qipai")
  local silent = skynet.newservice "silent_pool"
  local robots = pool.connect { timeout = 0.2 }
  local function ask_together(count)
    scenario.together(count, function()
      equal(robots.choose(view, MASTER), strong)
    end)
    return skynet.call(silent, "lua", "held")
  end
  equal(ask_together(16), 16)
  -- One more gets through only if the machine stalls until a probe is due.
  assert(ask_together(50) <= 17)
  equal(robots.stats().late, 66)
  raises("stats: this node did not answer within 0.1 s", pool.stats, nil, { timeout = 0.1 })

  -- The answer is for the view as it was when the call began.
  local changing = { hand = "3" }
  skynet.fork(rawset, changing, "hand", "4")
  equal(pool.connect({ timeout = 0.1 }).choose(changing), "3")

  -- What it held is never answered, yet the same client finds the new pool.
  skynet.kill(silent)
  pool.start()
  while robots.stats().pool < 20 do
    robots.choose(view)
    skynet.sleep(1)
  end
end

scenario.run(function()
  answers_in_place_with_no_pool()
  starts_once_with_a_thread_to_spare()
  local robots = pool.connect { timeout = 60 }
  answers_as_the_module_does(robots)
  spreads_requests()
  raises_the_callers_mistakes(robots)
  keeps_no_timer_for_an_answered_request()
  bounds_its_queue()
  replaces_dead_workers(robots)
  restarts_with_the_same_workers()
  stops_asking_a_silent_pool_until_it_is_replaced()
end)
