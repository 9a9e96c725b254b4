local finalizer = dofile "tests/lua/life_cycle/finalizer.lua"
local ddz = require "qipai.doudizhu"

--- Makes an API, a game and a hand, and returns them after they have been through a finalizer.
local function resurrect(make_api)
  local found
  coroutine.wrap(function()
    local api = make_api()
    local objects = { api = api, game = api.game(), hand = api.hand "345" }
    finalizer(function()
      found = objects
    end)
  end)()
  for _ = 1, 4 do
    collectgarbage()
  end
  return found
end

local of_live_api = resurrect(function()
  return ddz
end)
print(of_live_api.game:view(1).phase, of_live_api.hand:cards())

local of_dead_api = resurrect(ddz.with)
assert(ddz.load(of_dead_api.game:save()))
print((select(2, pcall(of_dead_api.game.view, of_dead_api.game, 1))))
print((select(2, pcall(of_dead_api.api.hand, "3"))))
