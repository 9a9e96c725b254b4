--- Card and tile games for Lua game servers.
---@class qipai
---@field version string
---@field doudizhu qipai.doudizhu
---@field tichu qipai.tichu
---@field mahjong qipai.mahjong
local qipai = {
  version = require("qipai.core").version,
  doudizhu = require "qipai.doudizhu",
  tichu = require "qipai.tichu",
  mahjong = require "qipai.mahjong",
}

return qipai
