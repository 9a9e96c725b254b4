-- The promises of qipai.skynet, one by one, on a node with four threads.
local skynet = require "skynet.manager"
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local samples = require "samples"
local scenario = require "scenario"

local equal, raises = scenario.equal, scenario.raises
local MASTER, QUEUE = samples.MASTER, 5
local BRIEF = samples.BRIEF_MASTER

local view = samples.game_where_levels_differ(ddz):view(1)
local master = ddz.choose(view, MASTER)

local function answers_in_place_with_no_pool()
  local robots = pool.connect()
  equal(robots.choose(view, MASTER), master)
  local with_level = skynet.unpack(skynet.packstring(view))
  with_level.level, with_level.seed, with_level.budget = MASTER.level, MASTER.seed, MASTER.budget
  equal(robots.choose(with_level), master)
  equal(robots.choose(with_level, scenario.NULL), master)
  equal(robots.choose(with_level, { level = scenario.NULL }), master)
  equal(robots.choose(view, samples.inherited(MASTER)), master)
  equal(robots.stats().down, 5)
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
  for at = 1, 40 do
    local own = pool.connect { with = { ids = { [at] = "3", [at + 1] = "4" } }, timeout = 60 }
    equal(own.choose({ hand = { at + 1, at + 1 } }, BRIEF)[1], at + 1)
    equal(own.stats().pool, 1)
  end
end

local function spreads_requests()
  for _, worker in ipairs(pool.stats().workers) do
    assert(worker.served > 5)
  end
end

local function raises_the_callers_mistakes(robots)
  raises("hand", robots.choose, { hand = "33333" })
  raises("level", robots.choose, view, { level = "grand" })
  raises("options.long_timeout", pool.connect, { long_timeout = 0 })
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
    pool.connect({ timeout = 3600 }).choose(view, BRIEF)
    pool.stats(nil, { timeout = 3600 })
  end
  assert(scenario.sessions() <= before + 1)
end

local function bounds_its_queue()
  local robots = pool.connect { timeout = 60 }
  scenario.together(100, function()
    equal(robots.choose(view, MASTER), master)
    assert(pool.stats().queued <= QUEUE)
  end)
  local stats = robots.stats()
  assert(stats.full > 0 and stats.pool >= QUEUE)
  equal(stats.pool + stats.full, 100)

  robots = pool.connect { timeout = 60, pending = 2 }
  scenario.together(10, function()
    robots.choose(view, BRIEF)
  end)
  equal(robots.stats().pool, 2)
end

local function a_later_start_changes_only_what_it_names(robots)
  local function served_by_first(requests)
    local before = pool.stats().workers[1].served
    for _ = 1, requests do
      robots.choose(view, BRIEF)
    end
    return pool.stats().workers[1].served - before
  end
  pool.start { workers = 1 }
  pool.start()
  equal(#pool.stats().workers, 1)
  equal(served_by_first(6), 6)
  pool.start { workers = 3 }
  equal(served_by_first(6), 2)
end

local function replaces_dead_workers(robots)
  for _, worker in ipairs(pool.stats().workers) do
    skynet.kill(worker.address)
  end
  while pool.stats().replaced < 3 do
    robots.choose(view, BRIEF)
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
      equal(robots.choose(view, MASTER), master)
    end)
    return #skynet.call(silent, "lua", "held")
  end
  equal(ask_together(16), 16)
  -- More get through only if the machine stalls until probes are due.
  assert(ask_together(50) <= 20)
  equal(robots.stats().late, 66)
  raises("stats: this node did not answer within 0.1 s", pool.stats, nil, { timeout = 0.1 })

  -- The answer is for the view as it was when the call began.
  local changing = { hand = "33" }
  skynet.fork(rawset, changing, "hand", "44")
  equal(pool.connect({ timeout = 0.1 }).choose(changing, BRIEF), "33")

  -- What it held is never answered, yet the same client finds the new pool.
  skynet.kill(silent)
  pool.start()
  while robots.stats().pool < 20 do
    robots.choose(view, BRIEF)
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
  a_later_start_changes_only_what_it_names(robots)
  bounds_its_queue()
  replaces_dead_workers(robots)
  restarts_with_the_same_workers()
  stops_asking_a_silent_pool_until_it_is_replaced()
end)
