-- Saves a table of the page with a known deal. People with the given `tokens` hold its first seats.
local skynet = require "skynet"
local json = require "dkjson"
local tokens = require "web.tokens"
local scenario = require "scenario"

scenario.run(function()
  local room = require("web.catalogue").rooms[skynet.getenv "room"]
  local game = room.api.en.game(json.decode(skynet.getenv "game"))
  local seats = {}
  for token in skynet.getenv("tokens"):gmatch "%w+" do
    local name = token:gsub("^.", string.upper)
    seats[#seats + 1] = { score = 0, name = name, token_hash = tokens.hash(token), dealt_in = true }
  end
  for player = #seats + 1, room.players do
    seats[player] = { score = 0 }
  end
  local saved = { room = room.id, skill = "strong", seats = seats, deal = 1, game = game:save() }
  require("web.journal").write(skynet.getenv "id", saved, 0)
end)
