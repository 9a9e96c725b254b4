-- A skynet service that compares a client of the pool with direct calls, and checks that both give
-- the same moves. `part` is "quick" or "master". Prints lines of "figure NAME VALUE" for run.py.
local skynet = require "skynet.manager"
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local scenario = require "scenario"

local QUICK_GAMES, QUICK_ROUNDS, QUICK_BLOCK_SECONDS = 10, 21, 0.01
local MASTER_GAMES, MASTER_ROUNDS, TABLES_PER_WORKER = 4, 5, 4
local MASTER = { level = "master" }

---Every turn of some games between `strong` robots.
local function turns_of(games)
  local turns = {}
  for seed = 1, games do
    local game = ddz.game { seed = seed, bidding = "points", force_landlord = true, doubling = true }
    while game:turn() do
      local player = game:turn()
      turns[#turns + 1] = { game = ddz.load(game:save()), player = player, view = game:view(player) }
      assert(game:act(player, game:robot(player)))
    end
  end
  return turns
end

local function median(values)
  table.sort(values)
  return values[(#values + 1) // 2]
end

---The seconds of CPU time, and those by the clock, that `work(...)` takes.
local function timed(work, ...)
  local cpu, wall = os.clock(), skynet.hpc()
  work(...)
  return os.clock() - cpu, (skynet.hpc() - wall) / 1e9
end

local function by_game(robot, turns, options, repeats)
  for _ = 1, repeats do
    for at = 1, #turns do
      robot(turns[at].game, turns[at].player, options)
    end
  end
end

local function by_view(act, turns, options, repeats)
  for _ = 1, repeats do
    for at = 1, #turns do
      act(turns[at].view, options)
    end
  end
end

local function compare_quick(robots, name, turns, options)
  for _, turn in ipairs(turns) do
    local expected = turn.game:robot(turn.player, options)
    scenario.equal(robots.robot(turn.game, turn.player, options), expected)
    scenario.equal(robots.act(turn.view, options), expected)
  end
  local ways = { robot = { by_game, turns[1].game.robot }, act = { by_view, ddz.act } }
  for call, way in pairs(ways) do
    local ask, direct_call, ratios = way[1], way[2], {}
    local repeats = math.ceil(QUICK_BLOCK_SECONDS / timed(ask, direct_call, turns, options, 1))
    for round = 1, QUICK_ROUNDS do
      local direct = timed(ask, direct_call, turns, options, repeats)
      ratios[round] = timed(ask, robots[call], turns, options, repeats) / direct
    end
    scenario.say("figure %s_%s %f", name, call, median(ratios))
  end
end

local function quick()
  local robots, turns, unsearched = pool.start(), turns_of(QUICK_GAMES), {}
  for _, level in ipairs { "idle", "classic", "strong" } do
    compare_quick(robots, level, turns, { level = level })
  end
  for _, turn in ipairs(turns) do
    if turn.view.phase ~= "playing" or #ddz.moves(turn.view.hand, turn.view.last) == 0 then
      unsearched[#unsearched + 1] = turn
    end
  end
  compare_quick(robots, "master", unsearched, MASTER)
  scenario.same(robots.stats(), { pool = 0, late = 0, full = 0, down = 0 })
end

local function move_directly(turns)
  for _, turn in ipairs(turns) do
    turn.move = turn.game:robot(turn.player, MASTER)
  end
end

local function move_through(robots, turns, tables)
  local taken = 0
  scenario.together(tables, function()
    while taken < #turns do
      taken = taken + 1
      local turn = turns[taken]
      scenario.equal(robots.robot(turn.game, turn.player, MASTER), turn.move)
    end
  end)
end

local function master()
  local turns, workers = turns_of(MASTER_GAMES), tonumber(skynet.getenv "thread") - 1
  local robots, costs, speeds = pool.start { timeout = 60 }, {}, {}
  for round = 1, MASTER_ROUNDS do
    local direct_cpu, direct_wall = timed(move_directly, turns)
    local cpu, wall = timed(move_through, robots, turns, TABLES_PER_WORKER * workers)
    costs[round], speeds[round] = cpu / direct_cpu, direct_wall / wall
  end
  local stats = robots.stats()
  assert(stats.pool > 0 and stats.late + stats.full + stats.down == 0)
  scenario.say("figure cost %f\nfigure speed %f", median(costs), median(speeds))
end

scenario.run(({ quick = quick, master = master })[skynet.getenv "part"])
