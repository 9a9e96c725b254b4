-- A client answers with the weights that it read, whatever happens to their file afterwards.
local skynet = require "skynet"
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local scenario = require "scenario"

local equal = scenario.equal
local PATH = skynet.getenv "path"
local SMALL, SHIPPED = skynet.getenv "small_weights", skynet.getenv "shipped_weights"

local function opinion(api)
  return scenario.show(api.analyse { hand = "3455KK2", level = "master", budget = 4 })
end

local small, shipped = opinion(ddz.with { weights = SMALL }), opinion(ddz.with { weights = SHIPPED })

local function install(weights)
  local source, target = assert(io.open(weights, "rb")), assert(io.open(PATH, "wb"))
  assert(target:write(source:read "a"))
  assert(target:close())
  source:close()
end

local function connect()
  return pool.connect { with = { weights = PATH }, timeout = 60 }
end

local function deleted_before_a_worker_reads_it()
  install(SMALL)
  local robots = connect()
  assert(os.remove(PATH))
  equal(opinion(robots), small)
  equal(robots.stats().down, 1)
  scenario.raises("view.hand", robots.choose, { hand = "33333" })
end

local function replaced_before_a_worker_reads_it()
  install(SMALL)
  local robots = connect()
  install(SHIPPED)
  equal(opinion(robots), small)
  equal(robots.stats().down, 1)
end

local function replaced_after_a_worker_has_read_it()
  install(SMALL)
  local old = connect()
  equal(opinion(old), small)
  install(SHIPPED)
  local new = connect()
  equal(opinion(new), shipped)
  equal(opinion(old), small)
  equal(old.stats().pool, 2)
  equal(new.stats().pool, 1)
end

---`game:robot` has the weights of the API that made the game.
local function a_game_keeps_its_own_weights()
  local options, robots = { level = "master", budget = 1 }, pool.connect { timeout = 60 }
  local api, differing = ddz.with { weights = SMALL }, 0
  for seed = 1, 20 do
    local game = api.game { seed = seed, bidding = "none" }
    local lead = robots.robot(game, 1, options)
    equal(lead, game:robot(1, options))
    differing = differing + (lead == ddz.act(game:view(1), options) and 0 or 1)
  end
  assert(differing > 0)
  equal(robots.stats().pool, 20)
end

scenario.run(function()
  assert(small ~= shipped)
  pool.start { workers = 1 }
  deleted_before_a_worker_reads_it()
  replaced_before_a_worker_reads_it()
  replaced_after_a_worker_has_read_it()
  a_game_keeps_its_own_weights()
end)
