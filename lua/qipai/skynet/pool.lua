-- The service that queues requests and hands each to the next free worker.
local skynet = require "skynet.manager"
local launch = require "qipai.skynet.launch"
local one_at_a_time = require "skynet.queue"()

local QUEUE_PER_WORKER = 64
-- Ticks between attempts to replace a worker.
local RELAUNCH_DELAY = 10

---@alias qipai.skynet.Lane "move"|"long" Reviews and puzzles are long, and moves go before them.

---@class qipai.skynet.Job
---@field request string Packed by the client; only a worker opens it.
---@field lane qipai.skynet.Lane
---@field respond function
---@field expires integer
---@field retried? boolean

---@class qipai.skynet.Worker
---@field address? integer Nil while the worker is being replaced.
---@field served integer

---@class qipai.skynet.PoolStats
---@field workers qipai.skynet.Worker[]
---@field queued integer Requests waiting now.
---@field replaced integer Workers that died and were replaced.

---@type qipai.skynet.Worker[], qipai.skynet.Worker[]
local workers, idle = {}, {}
---@type table<qipai.skynet.Lane, qipai.skynet.Job[]>
local queues = { move = {}, long = {} }
---@type integer? The option `queue`.
local max_queued
local replaced = 0

local function wake_idle_worker()
  if idle[1] then
    skynet.wakeup(table.remove(idle, 1))
  end
end

---Waits for a job that can still be done in time. Returns nil once the worker is no longer wanted.
---@param worker qipai.skynet.Worker
---@param number integer
---@return qipai.skynet.Job?
local function next_job(worker, number)
  while workers[number] == worker do
    local job = table.remove(queues.move, 1) or table.remove(queues.long, 1)
    if not job then
      idle[#idle + 1] = worker
      skynet.wait(worker)
    elseif skynet.now() > job.expires then
      job.respond(true, "late")
    else
      return job
    end
  end
end

---A job is retried only once, because it may be what kills the workers.
---@param job qipai.skynet.Job
local function retry(job)
  if job.retried then
    return job.respond(true, "down")
  end
  job.retried = true
  table.insert(queues[job.lane], 1, job)
  wake_idle_worker()
end

---Workers have names so that a restarted pool finds them again.
---@param name string
---@return integer address
local function find_or_launch_worker(name)
  return skynet.localname(name) or launch("qipai.skynet.worker", name)
end

---@param worker qipai.skynet.Worker
---@param name string
local function replace(worker, name)
  worker.address = nil
  local started, address = pcall(find_or_launch_worker, name)
  while not started do
    skynet.sleep(RELAUNCH_DELAY)
    started, address = pcall(find_or_launch_worker, name)
  end
  worker.address, replaced = address, replaced + 1
end

---@param worker qipai.skynet.Worker
---@param number integer
---@param name string
local function serve(worker, number, name)
  local job = next_job(worker, number)
  while job do
    local alive, answered, answer = pcall(skynet.call, worker.address, "lua", job.request)
    if alive then
      worker.served = worker.served + 1
      job.respond(true, answered and "pool" or "error", answer)
    else
      retry(job)
      replace(worker, name)
    end
    job = next_job(worker, number)
  end
end

---@param pool_name string
---@param count integer
local function set_workers(pool_name, count)
  for number = #workers + 1, count do
    local name = pool_name .. "." .. number
    workers[number] = { address = find_or_launch_worker(name), served = 0 }
    skynet.fork(serve, workers[number], number, name)
  end
  for number = #workers, count + 1, -1 do
    workers[number] = nil
  end
  -- Those that are no longer wanted must not be woken for a job.
  while idle[1] do
    wake_idle_worker()
  end
end

---@param name string
local function dispatch_commands(name)
  local commands = {}

  function commands.ask(request, ticks, lane)
    lane = queues[lane] and lane or "move" -- A worker tells a client of another version so.
    if #workers == 0 or #queues[lane] >= (max_queued or QUEUE_PER_WORKER * #workers) then
      return skynet.retpack("full")
    end
    -- A job begun at its deadline would be wasted, and under overload every job would be.
    local expires = skynet.now() + ticks * 3 // 4
    local job = { request = request, lane = lane, respond = skynet.response(), expires = expires }
    table.insert(queues[lane], job)
    wake_idle_worker()
  end

  -- What is not given stays as it is, and at first has its default.
  function commands.configure(options, spare_threads)
    max_queued = options.queue or max_queued
    one_at_a_time(function()
      local wanted = options.workers or #workers > 0 and #workers or spare_threads
      set_workers(name, math.min(wanted, spare_threads))
    end)
    skynet.retpack()
  end

  function commands.stats()
    skynet.retpack { workers = workers, queued = #queues.move + #queues.long, replaced = replaced }
  end

  skynet.dispatch("lua", function(_, _, command, ...)
    commands[command](...)
  end)
end

---@param name string
return function(name)
  dispatch_commands(name)
  -- Of pools started at the same moment, the first to take the name stays.
  skynet.register(name)
  if skynet.localname(name) ~= skynet.self() then
    skynet.fork(skynet.exit)
  end
end
