-- The first message on every connection, as JSON in each language.
local encode = require "web.encode"
local offered = require "web.rooms"

---@alias Language "en"|"zh"

---@param language Language
local function hello(language)
  local message = { type = "hello", rooms = {}, skills = {} }
  for at, room in ipairs(offered.rooms) do
    message.rooms[at] = { id = room.id, name = room.name[language], about = room.about[language] }
  end
  for at, skill in ipairs(offered.skills) do
    message.skills[at] = { id = skill.id, name = skill.name[language] }
  end
  return encode.text(message)
end

return { en = hello "en", zh = hello "zh" }
