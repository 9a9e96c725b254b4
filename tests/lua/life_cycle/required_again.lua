local function load_afresh()
  package.loaded["qipai.core"], package.loaded["qipai.doudizhu"] = nil, nil
  return coroutine.wrap(function() return require "qipai.doudizhu" end)()
end

local hand, game = load_afresh().hand "345", load_afresh().game { seed = 1 }
for _ = 1, 20 do
  assert(not pcall(load_afresh().hand, "33333"))
  collectgarbage()
end

local ddz = load_afresh()
print(ddz.hand "345" == hand, ddz.game({ seed = 1 }):view(1).hand == game:view(1).hand)
