-- What the scenarios share.
local skynet = require "skynet.manager"

local scenario = {}

---Runs `body` as the node's first service, prints the verdict and shuts the node down.
function scenario.run(body)
  skynet.start(function()
    local passed, failure = xpcall(body, debug.traceback)
    scenario.say(passed and "PASSED" or "FAILED: " .. tostring(failure))
    skynet.abort()
  end)
end

function scenario.say(format, ...)
  io.write(select("#", ...) > 0 and format:format(...) or format, "\n")
  io.flush()
end

function scenario.equal(actual, expected)
  if actual ~= expected then
    error(("expected %s, got %s"):format(expected, actual), 2)
  end
end

---Checks that `f(...)` raises a plain string that contains `text`.
function scenario.raises(text, f, ...)
  local returned, message = pcall(f, ...)
  if returned or type(message) ~= "string" or not message:find(text, 1, true) then
    error(("expected an error with '%s', got %s"):format(text, message), 2)
  end
end

---Runs `task(1)` to `task(count)` at once, and raises the first error of any.
function scenario.together(count, task)
  local left, failure, done = count, nil, {}
  for number = 1, count do
    skynet.fork(function()
      local passed, message = xpcall(task, debug.traceback, number)
      failure, left = failure or not passed and message, left - 1
      if left == 0 then
        skynet.wakeup(done)
      end
    end)
  end
  skynet.wait(done)
  assert(not failure, failure)
end

---The whole process's resident memory, which includes Rust's heap.
function scenario.resident_kb()
  local file = assert(io.open "/proc/self/status")
  local kb = tonumber(file:read("a"):match "VmRSS:%s*(%d+)")
  file:close()
  return kb
end

return scenario
