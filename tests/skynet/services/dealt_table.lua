-- Saves a table of the page with a known deal. People with the given `tokens` hold its first seats.
local skynet = require "skynet"
local json = require "dkjson"
local catalogue = require "web.catalogue"
local journal = require "web.journal"
local records = require "web.records"
local seating = require "web.seating"
local tokens = require "web.tokens"
local scenario = require "scenario"

scenario.run(function()
  local record = records.new(skynet.getenv "room", skynet.getenv "skill")
  for token in skynet.getenv("tokens"):gmatch "%w+" do
    local player = seating.sit(record, (token:gsub("^.", string.upper)))
    record.seats[player].token_hash = tokens.hash(token)
  end
  record.deal, record.game = 1, catalogue.rooms[record.room].api.en.game(json.decode(skynet.getenv "game"))
  journal.write(skynet.getenv "id", records.encode(record))
end)
