--- Card and tile games for Lua game servers.
---@class qipai
---@field version string
---@field doudizhu qipai.doudizhu
local qipai = {
  version = require("qipai.core").version,
  doudizhu = require "qipai.doudizhu",
}

return qipai
