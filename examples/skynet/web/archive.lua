-- Every finished deal, as a line of JSON in the file of its day. `qipai review` reads those files.
local encode = require "web.encode"
local saves = require "saves"

local archive = {}

---@param finished Finished
local function name_of_file(finished)
  return "deals-" .. os.date("!%Y-%m-%d", finished.time)
end

---There is no login here, so an account lasts as long as its table. Names alone could be alike.
---@param player { id: string, name: string? }
local function account_of(player)
  local name = player.name == "" and "guest" or player.name or "robot"
  return ("%s#%s"):format(name, player.id)
end

---It raises if it fails.
---@param finished Finished
function archive.add(finished)
  local accounts = {}
  for at, player in ipairs(finished.players) do
    accounts[at] = account_of(player)
  end
  local deal = { save = finished.saved, accounts = accounts, time = finished.time, proof = finished.proof }
  saves.add_to_shared(name_of_file(finished), encode.text(deal))
end

---It reads the whole day, so it is only for a table that was killed while its deal was being added.
---@param finished Finished
---@return boolean
function archive.has(finished)
  return saves.any_line(name_of_file(finished), function(line)
    return line:find(finished.saved, 1, true) ~= nil and line:sub(-1) == "}"
  end)
end

return archive
