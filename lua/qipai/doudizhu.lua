--- Dou Dizhu: rules, valuation, a referee and robots. The annotations are in doudizhu/.
---@type qipai.doudizhu
local ddz = require("qipai.core").doudizhu()

return ddz
