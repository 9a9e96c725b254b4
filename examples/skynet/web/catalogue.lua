-- The rooms and skills of rooms.lua, by id and ready for use.
local ddz = require("qipai.doudizhu").with { ids = "hex" }
local pool = require "qipai.skynet"
local offered = require "web.rooms"
local settings = require "settings"

---@class Room
---@field id string
---@field players integer
---@field bottom integer How many cards that has.
---@field variant string
---@field shuffle number From 0 to 1.
---@field game qipai.GameOptions
---@field api table<Language, table> The module, bound to the room's rules.
---@field robots qipai.skynet.Client

local catalogue = { rooms = {}, skills = {} }

---@return Room
local function prepare(room)
  local api = ddz.with(room.with)
  local with = { ids = "hex" }
  for name, value in pairs(room.with) do
    with[name] = value
  end
  local sample = api.game(room.game)
  local deal, view = sample:events("all")[1], sample:view "spectator"
  return {
    id = room.id,
    players = #deal.players,
    bottom = #deal.bottom,
    variant = view.variant,
    shuffle = view.shuffle,
    game = room.game,
    api = { en = api, zh = api.with { language = "zh" } },
    robots = pool.connect { with = with, nodes = settings.robot_nodes },
  }
end

for _, room in ipairs(offered.rooms) do
  catalogue.rooms[room.id] = prepare(room)
end
for _, skill in ipairs(offered.skills) do
  catalogue.skills[skill.id] = skill.options
end

return catalogue
