-- Writes every event of the last finished deal of a saved table, with all the hands, to `out` as JSON.
local skynet = require "skynet"
local json = require "dkjson"
local scenario = require "scenario"

scenario.run(function()
  local saved = json.decode(require("web.journal").read(skynet.getenv "id"))
  local game = require("web.catalogue").rooms[saved.room].api.en.load(saved.finished.saved)
  local file = assert(io.open(skynet.getenv "out", "w"))
  file:write(json.encode(game:events("all"))):close()
end)
