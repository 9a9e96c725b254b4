-- What the scenarios share.
local skynet = require "skynet.manager"

local scenario = {}

-- cjson's null is the null pointer, which skynet packs as the byte 3 and the address.
scenario.NULL = skynet.unpack(string.pack("=BT", 3, 0))

---Runs `body`, prints the verdict and shuts the node down.
function scenario.finish(body)
  local passed, failure = xpcall(body, debug.traceback)
  scenario.say(passed and "PASSED" or "FAILED: " .. tostring(failure))
  skynet.abort()
end

---Starts the service, with `body` as its whole scenario.
function scenario.run(body)
  skynet.start(function()
    scenario.finish(body)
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

---A value as text, with the keys of tables in order, so that two results can be compared.
function scenario.show(value)
  if type(value) ~= "table" then
    return ("%q"):format(value)
  end
  local entries = {}
  for key, item in pairs(value) do
    entries[#entries + 1] = ("%s = %s"):format(key, scenario.show(item))
  end
  table.sort(entries)
  return "{ " .. table.concat(entries, ", ") .. " }"
end

---Checks that two values are equal, tables by their contents.
function scenario.same(actual, expected)
  if scenario.show(actual) ~= scenario.show(expected) then
    error(("expected %s, got %s"):format(scenario.show(expected), scenario.show(actual)), 2)
  end
end

---Checks that `first(...)` and `second(...)` raise the same error, at the same position.
function scenario.raise_alike(first, second, ...)
  local function failure(call, ...)
    local returned, message = pcall(function(...)
      return { call(...) }
    end, ...)
    assert(not returned, "expected an error")
    return message
  end
  scenario.equal(failure(first, ...), failure(second, ...))
end

---How many calls, waits and timers skynet is keeping for this service.
function scenario.sessions()
  local sessions, count = {}, 0
  skynet.task(sessions)
  for _ in pairs(sessions) do
    count = count + 1
  end
  return count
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

---Fills recently freed memory of every small size, so that a pointer into it reads nonsense.
---The caller keeps the result for as long as that must hold.
function scenario.overwrite_freed_memory()
  local strings = {}
  for number = 1, 5000 do
    strings[number] = ("\255"):rep(number % 1000) .. number
  end
  return strings
end

---The whole process's resident memory, which includes Rust's heap.
function scenario.resident_kb()
  local file = assert(io.open "/proc/self/status")
  local kb = tonumber(file:read("a"):match "VmRSS:%s*(%d+)")
  file:close()
  return kb
end

return scenario
