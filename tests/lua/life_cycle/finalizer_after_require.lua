local finalizer = dofile "tests/lua/life_cycle/finalizer.lua"
local ddz = require "qipai.doudizhu"
local game, hand

package.loaded.kept = finalizer(function()
  print(ddz.load(game:save()):view(1).phase, tostring(hand), ddz.classify("33").kind)
end)
game, hand = ddz.game(), ddz.hand "345"
