-- Saves a table of the page with a known deal. Player 1, whose token is "ann", is the landlord.
local skynet = require "skynet"
local json = require "dkjson"
local tokens = require "web.tokens"
local scenario = require "scenario"

scenario.run(function()
  local room = require("web.catalogue").rooms[skynet.getenv "room"]
  local game = room.api.en.game(json.decode(skynet.getenv "game"))
  local seats = { { score = 0, name = "Ann", token_hash = tokens.hash "ann", dealt_in = true } }
  for player = 2, room.players do
    seats[player] = { score = 0 }
  end
  local saved = { room = room.id, skill = "strong", seats = seats, deal = 1, game = game:save() }
  require("web.journal").write(skynet.getenv "id", saved, 0)
end)
