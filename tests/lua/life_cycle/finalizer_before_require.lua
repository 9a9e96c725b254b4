local finalizer = dofile "tests/lua/life_cycle/finalizer.lua"
local calls

package.loaded.kept = finalizer(function()
  for _, call in ipairs(calls) do
    local ok, message = pcall(call[1], call[2])
    assert(not ok and message:find "the Lua state is closing$", message)
  end
  print(#calls .. " calls: the Lua state is closing")
end)

local qipai = require "qipai"
local ddz = qipai.doudizhu
local game = ddz.game()
calls = {
  { ddz.classify, "33" },
  { ddz.with {}.check, {} },
  { game.save, game },
  { tostring, ddz.hand "3" },
  { qipai.tichu.grand, "" },
  { qipai.mahjong.play, {} },
  { require("qipai.core").doudizhu },
}
