-- Seats' tokens. The server keeps only their hashes, so a save gets nobody a seat.
local crypt = require "skynet.crypt"
local random_hex = require "web.random_hex"

local TOKEN_BYTES = 16

local tokens = {}

---@return string
function tokens.new()
  return random_hex(TOKEN_BYTES)
end

---A token is random and long, so it needs neither a salt nor a slow hash.
---@param token string
---@return string
function tokens.hash(token)
  return crypt.hexencode(crypt.sha1(token))
end

return tokens
