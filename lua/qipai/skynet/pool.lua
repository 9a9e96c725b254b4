-- The service that queues requests and hands each to the next free worker.
local skynet = require "skynet.manager"
local launch = require "qipai.skynet.launch"

---@class qipai.skynet.Job
---@field request string Packed by the client; only a worker opens it.
---@field respond function
---@field expires integer
---@field retried? boolean

---@class qipai.skynet.PoolStats
---@field workers { address: integer?, served: integer }[]
---@field queued integer Requests waiting now.
---@field replaced integer Workers that died and were replaced.

---@type qipai.skynet.PoolStats
local stats = { workers = {}, queued = 0, replaced = 0 }

---@type table<integer, qipai.skynet.Job>
local queue, head = {}, 1
local idle = {}

---@return qipai.skynet.Job
local function take(worker)
  while true do
    while stats.queued == 0 do
      idle[#idle + 1] = worker
      skynet.wait(worker)
    end
    local job = queue[head]
    queue[head], head, stats.queued = nil, head + 1, stats.queued - 1
    if skynet.now() <= job.expires then
      return job
    end
    job.respond(true, "late")
  end
end

local function wake_one()
  if idle[1] then
    skynet.wakeup(table.remove(idle, 1))
  end
end

---A job gets one more try, at the front: a second death may be the job's own doing.
---@param job qipai.skynet.Job
local function retry(job)
  if job.retried then
    job.respond(true, "down")
    return
  end
  job.retried = true
  head, stats.queued = head - 1, stats.queued + 1
  queue[head] = job
  wake_one()
end

---Returns when the worker has died.
local function serve(worker)
  while true do
    local job = take(worker)
    local alive, ok, result = pcall(skynet.call, worker.address, "lua", job.request)
    if not alive then
      return retry(job)
    end
    worker.served = worker.served + 1
    job.respond(true, ok and "pool" or "error", result)
  end
end

---Workers have names so that a restarted pool takes them over.
local function enlist(name)
  return skynet.localname(name) or launch("qipai.skynet.worker", name)
end

local function supervise(worker, name)
  while true do
    serve(worker)
    worker.address = nil
    local started, address = pcall(enlist, name)
    while not started do
      skynet.sleep(10)
      started, address = pcall(enlist, name)
    end
    worker.address, stats.replaced = address, stats.replaced + 1
  end
end

---@param name string
---@param workers integer
---@param limit integer The most requests that may wait.
return function(name, workers, limit)
  local commands = {}

  function commands.ask(request, ticks)
    if workers == 0 or stats.queued >= limit then
      return skynet.retpack("full")
    end
    -- A job begun at its deadline would be wasted, and under overload every job would be.
    local expires = skynet.now() + ticks * 3 // 4
    local job = { request = request, respond = skynet.response(), expires = expires }
    queue[head + stats.queued], stats.queued = job, stats.queued + 1
    wake_one()
  end

  function commands.stats()
    skynet.retpack(stats)
  end

  skynet.dispatch("lua", function(_, _, command, ...)
    commands[command](...)
  end)

  -- Of pools started at the same moment, the first to take the name stays.
  skynet.register(name)
  if skynet.localname(name) ~= skynet.self() then
    return skynet.fork(skynet.exit)
  end
  for number = 1, workers do
    local worker_name = name .. "." .. number
    stats.workers[number] = { address = enlist(worker_name), served = 0 }
    skynet.fork(supervise, stats.workers[number], worker_name)
  end
end
