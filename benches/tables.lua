-- A skynet service that plays `tables` of the example server's tables to the end through the pool,
-- saving each after every move. Prints lines of "figure NAME VALUE" for run.py.
local skynet = require "skynet.manager"
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local CardTable = require "card_table"
local scenario = require "scenario"

local TABLES = math.tointeger(tonumber(skynet.getenv "tables"))
local OPTIONS = { level = "strong" }
local IN_FLIGHT = 32
local HUMAN_PACE, PACED_TICKS = 500, 1000
local FOREVER = 360000

local function deal(seed)
  return ddz.game { seed = seed, bidding = "points", force_landlord = true }
end

---Microseconds for a move with no skynet in the way.
local function bare_us(games)
  local start, moves = os.clock(), 0
  for seed = 1, games do
    local game = deal(seed)
    while game:phase() ~= "over" do
      local player = game:turn()
      assert(game:act(player, ddz.act(game:view(player), OPTIONS)))
      moves = moves + 1
    end
  end
  return (os.clock() - start) / moves * 1e6
end

-- The tables wait in a ring for their next move, which `begin` orders.
local ring, first, last = {}, 1, 0
local moving, finished, after_move = 0, 0, nil

local function begin(due)
  local open = ring[first]
  ring[first], first = nil, first + 1
  moving, open.due = moving + 1, due
  open:hurry()
end

local house = { options = OPTIONS, pace = FOREVER }
function house.on_move(open)
  open.saved, moving = open.game:save(), moving - 1
  if open.game:phase() == "over" then
    finished = finished + 1
  else
    last = last + 1
    ring[last] = open
  end
  after_move(skynet.hpc() - open.due)
end

local function meter()
  return { cpu = 0, wall = 0, latencies = {} }
end

---Adds to `totals` the moves that `drive` begins, and the time until the last is made.
local function measure(totals, drive, on_move)
  local cpu, wall = os.clock(), skynet.hpc()
  function after_move(latency)
    totals.latencies[#totals.latencies + 1] = latency
    on_move()
  end
  drive()
  while moving > 0 do
    skynet.sleep(1)
  end
  totals.cpu, totals.wall = totals.cpu + os.clock() - cpu, totals.wall + (skynet.hpc() - wall) / 1e9
end

local function flat_out(totals, limit)
  local function refill()
    while moving < IN_FLIGHT and ring[first] and limit > 0 do
      limit = limit - 1
      begin(skynet.hpc())
    end
  end
  measure(totals, refill, refill)
end

---A move's latency runs from the tick on which it is due, however late that tick is handled.
local function at_human_pace(totals)
  measure(totals, function()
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
  return totals.latencies[math.ceil(#totals.latencies * 0.99)] / 1e6
end

scenario.run(function()
  house.robots = pool.start()
  local bare, empty_kb = bare_us(300), scenario.resident_kb()
  for seed = 1, TABLES do
    ring[seed], last = CardTable.new(deal(seed), house), seed
    skynet.fork(CardTable.run, ring[seed])
  end
  skynet.yield()

  local full, paced = meter(), meter()
  flat_out(full, 12 * TABLES)
  at_human_pace(paced)
  local table_kb = (scenario.resident_kb() - empty_kb) / TABLES
  flat_out(full, math.huge)
  scenario.equal(finished, TABLES)

  local moves = #full.latencies
  local figures = {
    bare_us = (bare + bare_us(300)) / 2,
    rate = moves / full.wall,
    cpu_us = full.cpu / moves * 1e6,
    p99_ms = p99_ms(full),
    pooled = house.robots.stats().pool / (moves + #paced.latencies),
    paced_p99_ms = p99_ms(paced),
    paced_load = paced.cpu / paced.wall,
    table_kb = table_kb,
  }
  for name, value in pairs(figures) do
    scenario.say("figure %s %f", name, value)
  end
end)
