-- An API from `ddz.with`, described so that a worker can make the same one.
local skynet = require "skynet"
local ddz = require "qipai.doudizhu"
local plain = require "qipai.skynet.plain"

local CHECKSUM_OFFSET, CHECKSUM_BYTES = 12, 4

local binding = {}

---@class qipai.skynet.Binding
---@field api table
---@field packed_options string The argument of `ddz.with`, without `wild`.
---@field wild? string|integer[] Sent apart: it changes with each deal, and a worker keeps only a few APIs.
---@field any_deck? table The same API for two decks, which hold the cards of every variant.
---@field checksum string That of the weight file, or empty.

---The checksum in a weight file's header, or the empty string if there is none.
---@param path any
---@return string
local function read_checksum(path)
  local file = type(path) == "string" and io.open(path, "rb")
  if not file then
    return ""
  end
  local checksum = file:seek("set", CHECKSUM_OFFSET) and file:read(CHECKSUM_BYTES)
  file:close()
  return checksum or ""
end

---@param cards? qipai.Cards
---@return string|integer[]|nil
local function copy_of_cards(cards)
  if plain.is_nil(cards) then
    return nil
  end
  return type(cards) == "table" and { table.unpack(cards) } or tostring(cards)
end

---Raises what `ddz.with` does, with no position.
---@param options table
---@return qipai.skynet.Binding
function binding.new(options)
  local valid, api = pcall(ddz.with, options)
  if not valid then
    error(api, 0)
  end
  if not plain.is_plain(options) then
    options = plain.copy_as_read(ddz.with, options)
  end
  local lasting = {}
  for name, value in pairs(options) do
    lasting[name] = name ~= "wild" and value or nil
  end
  return {
    api = api,
    packed_options = skynet.packstring(lasting),
    wild = copy_of_cards(options.wild),
    checksum = read_checksum(options.weights),
  }
end

---A client's API. It raises if the weight file is missing here, or is not the one that the client read.
---@param packed_options string
---@param checksum? string
---@return table api
function binding.restore(packed_options, checksum)
  local restored = binding.new(skynet.unpack(packed_options))
  if checksum and checksum ~= restored.checksum then
    error("with: options.weights: the file is not the one that the client read", 0)
  end
  return restored.api
end

---The ranks of a worker's cards, as text. They may be of another variant than the client's.
---@param bound qipai.skynet.Binding
---@param cards qipai.Play
---@return string
function binding.ranks(bound, cards)
  bound.any_deck = bound.any_deck or bound.api.with { variant = "four_players" }
  return tostring(bound.any_deck.hand(cards))
end

return binding
