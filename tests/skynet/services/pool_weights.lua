-- A client answers with the weights that it read, whatever happens to their file afterwards.
local skynet = require "skynet"
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local scenario = require "scenario"

local equal = scenario.equal
local PATH = skynet.getenv "path"
local SMALL, SHIPPED = skynet.getenv "small_weights", skynet.getenv "shipped_weights"

local function opinion(api)
  return scenario.show(api.analyse { hand = "3455KK2" })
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

scenario.run(function()
  assert(small ~= shipped)
  pool.start { workers = 1 }
  deleted_before_a_worker_reads_it()
  replaced_before_a_worker_reads_it()
  replaced_after_a_worker_has_read_it()
end)
