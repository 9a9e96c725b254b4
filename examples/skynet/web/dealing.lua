-- Deals that players can check: each follows from a key, to which the server commits first, and from
-- the players' salts. docs/deals.md says why neither side can then choose the cards.
local ddz = require "qipai.doudizhu"

local MAX_SALT_BYTES = 64

---@class Secret The next deal's. Only its commitment may be shown.
---@field key string
---@field commitment string

---@class Proof: Secret All that a deal's cards follow from. It may be shown once the deal is over.
---@field salt string Each seat's, joined by `|`. A robot's is empty.
---@field variant string
---@field shuffle number

local dealing = {}

dealing.SALT_RULE = ("a salt has 1 to %d letters or digits"):format(MAX_SALT_BYTES)

---@return Secret
function dealing.new_secret()
  local key, commitment = ddz.key()
  return { key = key, commitment = commitment }
end

---@param given any From a client.
---@return boolean
function dealing.is_salt(given)
  return type(given) == "string" and #given <= MAX_SALT_BYTES and given:find "^%w+$" ~= nil
end

---Begins the next deal, which uses up the secret and the salts.
---@param record Record
---@param room Room
function dealing.deal(record, room)
  local secret, salts = assert(record.secret), {}
  for player, seat in ipairs(record.seats) do
    salts[player], seat.salt = seat.salt or "", nil
  end
  local options = { key = secret.key, salt = table.concat(salts, "|") }
  options.first = record.deal % #record.seats + 1
  for name, value in pairs(room.game) do
    options[name] = value
  end
  record.deal, record.game, record.secret = record.deal + 1, room.api.en.game(options), dealing.new_secret()
  record.proof = {
    commitment = secret.commitment,
    key = secret.key,
    salt = options.salt,
    variant = room.variant,
    shuffle = room.shuffle,
  }
end

return dealing
