local qipai
coroutine.wrap(function()
  qipai = require "qipai"
end)()
collectgarbage()
collectgarbage()

-- These take the place of whatever has been freed.
local filler = {}
for size = 1, 5000 do
  filler[#filler + 1] = ("x"):rep(size % 300) .. size
end

print("hand " .. type(select(2, pcall(qipai.doudizhu.hand, "33333"))))
print("grand " .. type(select(2, pcall(qipai.tichu.grand, "?"))))
print("play " .. type(select(2, pcall(qipai.mahjong.play, "?"))))
