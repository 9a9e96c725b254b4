-- Runs specs where busted does not run (Lua 5.5): lua tests/lua/run.lua tests/lua/*_spec.lua
-- It has `describe`, `it`, `before_each` and luassert's `assert`, so specs use only those.
package.path = "tests/lua/?.lua;" .. package.path

local scopes, passed, failed = {}, 0, 0

local function attempt(name, body)
  local ok, message = xpcall(body, function(fault)
    return debug.traceback(tostring(fault), 2)
  end)
  if not ok then
    local names = {}
    for depth, scope in ipairs(scopes) do
      names[depth] = scope.name
    end
    failed = failed + 1
    print(("FAILED %s %s\n%s\n"):format(table.concat(names, " "), name, message))
  end
  return ok
end

function _G.describe(name, body)
  scopes[#scopes + 1] = { name = name }
  attempt("", body)
  scopes[#scopes] = nil
end

function _G.before_each(hook)
  table.insert(scopes[#scopes], hook)
end

function _G.it(name, body)
  local ok = attempt(name, function()
    for _, scope in ipairs(scopes) do
      for _, hook in ipairs(scope) do
        hook()
      end
    end
    body()
  end)
  passed = passed + (ok and 1 or 0)
end

_G.assert = require "luassert"

for _, file in ipairs(arg) do
  _G.describe(file, function()
    dofile(file)
  end)
end
print(("%s: %d passed, %d failed"):format(_VERSION, passed, failed))
os.exit((failed == 0 and passed > 0) and 0 or 1)
