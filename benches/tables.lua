-- A skynet service that keeps `tables` tables playing, with `strong` robots asked through a client,
-- saving each after every move. Prints lines of "figure NAME VALUE" for run.py.
local skynet = require "skynet.manager"
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local scenario = require "scenario"

local TABLES = math.tointeger(tonumber(skynet.getenv "tables"))
local OPTIONS = { level = "strong" }
local IN_FLIGHT = 32
local BLOCKS, BLOCK_MOVES, BARE_GAMES = 10, 3000, 30
local HUMAN_PACE, PACED_TICKS = 500, 800

local dealt = 0
local function deal()
  dealt = dealt + 1
  return ddz.game { seed = dealt, bidding = "points", force_landlord = true }
end

---Plays whole games with no skynet in the way, calling `before_move` with the game.
local function play_bare(games, before_move)
  for _ = 1, games do
    local game = deal()
    while game:phase() ~= "over" do
      before_move(game)
      local player = game:turn()
      assert(game:act(player, game:robot(player, OPTIONS)))
    end
  end
end

-- The tables wait in a ring for their next move, which `begin` orders.
local ring, first, last = {}, 1, 0
local moving, after_move, settled = 0, nil, {}
local robots

local function enqueue(open)
  last = last + 1
  ring[last] = open
end

local function move(open)
  local game, due = open.game, open.due
  assert(game:act(game:turn(), robots.robot(game, game:turn(), OPTIONS)))
  open.saved, open.due, moving = game:save(), nil, moving - 1
  open.game = game:turn() and game or deal()
  enqueue(open)
  after_move(skynet.hpc() - due)
  if moving == 0 then
    skynet.wakeup(settled)
  end
end

local function open_table(game)
  local open = { game = game }
  enqueue(open)
  skynet.fork(function()
    while true do
      skynet.wait(open)
      move(open)
    end
  end)
end

local function begin(due)
  local open = ring[first]
  ring[first], first = nil, first + 1
  moving, open.due = moving + 1, due
  skynet.wakeup(open)
end

---Early moves cost more than late ones, so the tables start at every stage, as on a live server.
local function open_tables()
  local stages = {}
  play_bare(300, function(game)
    stages[#stages + 1] = game:save()
  end)
  collectgarbage()
  local empty_kb = scenario.resident_kb()
  for _ = 1, TABLES do
    open_table(ddz.load(stages[math.random(#stages)]))
  end
  skynet.yield()
  return empty_kb
end

local function meter()
  return { cpu = 0, wall = 0, moves = 0, latencies = {} }
end

local function timed(totals, work)
  local cpu, wall = os.clock(), skynet.hpc()
  work()
  totals.cpu, totals.wall = totals.cpu + os.clock() - cpu, totals.wall + (skynet.hpc() - wall) / 1e9
end

---Adds to `totals` the moves that `drive` begins, and the time until the last is made.
local function serve(totals, drive, on_move)
  function after_move(latency)
    totals.moves = totals.moves + 1
    totals.latencies[totals.moves] = latency
    on_move()
  end
  timed(totals, function()
    drive()
    if moving > 0 then
      skynet.wait(settled)
    end
  end)
end

local function full_load(totals, moves)
  local function refill()
    while moving < IN_FLIGHT and moves > 0 do
      moves = moves - 1
      begin(skynet.hpc())
    end
  end
  serve(totals, refill, refill)
end

---A move's latency runs from the tick on which it is due, however late that tick is handled.
local function at_human_pace(totals)
  serve(totals, function()
    skynet.sleep(1)
    local start_tick, start = skynet.now(), skynet.hpc()
    for tick = 1, PACED_TICKS do
      skynet.sleep(math.max(start_tick + tick - skynet.now(), 0))
      local due = math.min(start + tick * 10000000, skynet.hpc())
      for _ = 1, TABLES // HUMAN_PACE do
        begin(due)
      end
    end
  end, function() end)
end

local function p99_ms(totals)
  table.sort(totals.latencies)
  return totals.latencies[math.ceil(totals.moves * 0.99)] / 1e6
end

scenario.run(function()
  math.randomseed(1)
  robots = pool.start()
  local empty_kb = open_tables()
  local warm_up, bare, full, paced = meter(), meter(), meter(), meter()
  full_load(warm_up, TABLES)
  local table_kb = (scenario.resident_kb() - empty_kb) / TABLES

  -- They alternate, so that the machine's changing load falls on both.
  for _ = 1, BLOCKS do
    timed(bare, function()
      play_bare(BARE_GAMES, function()
        bare.moves = bare.moves + 1
      end)
    end)
    full_load(full, BLOCK_MOVES)
  end
  at_human_pace(paced)
  scenario.equal(full.moves, BLOCKS * BLOCK_MOVES)
  scenario.equal(last - first + 1, TABLES)

  local figures = {
    bare_us = bare.cpu / bare.moves * 1e6,
    rate = full.moves / full.wall,
    cpu_us = full.cpu / full.moves * 1e6,
    p99_ms = p99_ms(full),
    paced_p99_ms = p99_ms(paced),
    -- Over the time scheduled, not the time taken, which would flatter a run that fell behind.
    paced_load = paced.cpu / (PACED_TICKS / 100),
    table_kb = table_kb,
  }
  for name, value in pairs(figures) do
    scenario.say("figure %s %f", name, value)
  end
end)
