-- The service that queues requests and hands each to the next free worker.
local skynet = require "skynet.manager"
local launch = require "qipai.skynet.launch"

-- Ticks between attempts to replace a worker.
local RELAUNCH_DELAY = 10

---@class qipai.skynet.Job
---@field request string Packed by the client; only a worker opens it.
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

---@type qipai.skynet.PoolStats
local stats = { workers = {}, queued = 0, replaced = 0 }

---@type table<integer, qipai.skynet.Job>
local queue, head = {}, 1
---@type qipai.skynet.Worker[]
local idle = {}

local function wake_idle_worker()
  if idle[1] then
    skynet.wakeup(table.remove(idle, 1))
  end
end

---@param job qipai.skynet.Job
local function push_back(job)
  queue[head + stats.queued] = job
  stats.queued = stats.queued + 1
  wake_idle_worker()
end

---@param job qipai.skynet.Job
local function push_front(job)
  head, stats.queued = head - 1, stats.queued + 1
  queue[head] = job
  wake_idle_worker()
end

---Waits until there is a job.
---@param worker qipai.skynet.Worker
---@return qipai.skynet.Job
local function pop_front(worker)
  while stats.queued == 0 do
    idle[#idle + 1] = worker
    skynet.wait(worker)
  end
  local job = queue[head]
  queue[head] = nil
  head, stats.queued = head + 1, stats.queued - 1
  return job
end

---@param worker qipai.skynet.Worker
---@return qipai.skynet.Job
local function next_unexpired_job(worker)
  local job = pop_front(worker)
  while skynet.now() > job.expires do
    job.respond(true, "late")
    job = pop_front(worker)
  end
  return job
end

---A job is retried only once, because it may be what kills the workers.
---@param job qipai.skynet.Job
local function retry(job)
  if job.retried then
    job.respond(true, "down")
  else
    job.retried = true
    push_front(job)
  end
end

---@param worker qipai.skynet.Worker
local function serve_until_dead(worker)
  while true do
    local job = next_unexpired_job(worker)
    local alive, answered, result, reading = pcall(skynet.call, worker.address, "lua", job.request)
    if not alive then
      return retry(job)
    end
    worker.served = worker.served + 1
    job.respond(true, answered and "pool" or "error", result, reading)
  end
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
  worker.address, stats.replaced = address, stats.replaced + 1
end

---@param name string
local function add_worker(name)
  local worker = { address = find_or_launch_worker(name), served = 0 }
  stats.workers[#stats.workers + 1] = worker
  skynet.fork(function()
    while true do
      serve_until_dead(worker)
      replace(worker, name)
    end
  end)
end

---@param max_queued integer
local function dispatch_commands(max_queued)
  local commands = {}

  function commands.ask(request, ticks)
    if stats.queued >= max_queued then
      return skynet.retpack("full")
    end
    -- A job begun at its deadline would be wasted, and under overload every job would be.
    local expires = skynet.now() + ticks * 3 // 4
    push_back { request = request, respond = skynet.response(), expires = expires }
  end

  function commands.stats()
    skynet.retpack(stats)
  end

  skynet.dispatch("lua", function(_, _, command, ...)
    commands[command](...)
  end)
end

---@param name string
---@param workers integer
---@param max_queued integer
return function(name, workers, max_queued)
  dispatch_commands(workers > 0 and max_queued or 0)
  -- Of pools started at the same moment, the first to take the name stays.
  skynet.register(name)
  if skynet.localname(name) ~= skynet.self() then
    return skynet.fork(skynet.exit)
  end
  for number = 1, workers do
    add_worker(name .. "." .. number)
  end
end
