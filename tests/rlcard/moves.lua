-- For each line "HAND [LAST]" of its input, prints the legal plays.
local ddz = require "qipai.doudizhu"

for line in io.lines() do
  local hand, last = line:match "^(%S+) ?(%S*)$"
  print(table.concat(ddz.moves(hand, last ~= "" and last or nil), " "))
end
