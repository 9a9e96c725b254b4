-- The rooms and skills of rooms.lua, by id and ready for use.
local ddz = require("qipai.doudizhu").with { ids = "hex" }
local pool = require "qipai.skynet"
local offered = require "web.rooms"

---@alias Language "en"|"zh"

---@class Room
---@field id string
---@field players integer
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
  return {
    id = room.id,
    players = #api.game(room.game):view("spectator").players,
    game = room.game,
    api = { en = api, zh = api.with { language = "zh" } },
    robots = pool.connect { with = with },
  }
end

for _, room in ipairs(offered.rooms) do
  catalogue.rooms[room.id] = prepare(room)
end
for _, skill in ipairs(offered.skills) do
  catalogue.skills[skill.id] = skill.options
end

---The first message on every connection.
---@param language Language
function catalogue.hello(language)
  local hello = { type = "hello", rooms = {}, skills = {} }
  for at, room in ipairs(offered.rooms) do
    hello.rooms[at] = { id = room.id, name = room.name[language], about = room.about[language] }
  end
  for at, skill in ipairs(offered.skills) do
    hello.skills[at] = { id = skill.id, name = skill.name[language] }
  end
  return hello
end

return catalogue
