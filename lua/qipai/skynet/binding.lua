-- An API from `ddz.with`, described so that a worker can make the same one.
local skynet = require "skynet"
local ddz = require "qipai.doudizhu"
local plain = require "qipai.skynet.plain"

local CHECKSUM_OFFSET, CHECKSUM_BYTES = 12, 4

local binding = {}

---@class qipai.skynet.Binding
---@field api table
---@field packed_options string The argument of `ddz.with`.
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
  return { api = api, packed_options = skynet.packstring(options), checksum = read_checksum(options.weights) }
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

return binding
