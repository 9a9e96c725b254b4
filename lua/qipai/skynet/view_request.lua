-- A request to `act`, `choose` or `analyse`, which carries a view.
local skynet = require "skynet"
local in_place = require "qipai.skynet.in_place"
local plain_arguments = require "qipai.skynet.plain_arguments"

---@class qipai.skynet.ViewRequest: qipai.skynet.Request
---@field api table
---@field packed string
local ViewRequest = {}
ViewRequest.__index = ViewRequest

---@param binding qipai.skynet.Binding
---@param name string
---@param view any
---@param options any
---@return qipai.skynet.ViewRequest
function ViewRequest.new(binding, name, view, options)
  view, options = plain_arguments(binding.api[name], view, options)
  local is_packed, packed =
    pcall(skynet.packstring, binding.packed_options, name, view, options, binding.checksum, nil, binding.wild)
  if not is_packed then
    error(("%s: the view and options must be plain data (%s)"):format(name, packed), 0)
  end
  return setmetatable({ api = binding.api, packed = packed }, ViewRequest)
end

---@return string
function ViewRequest:pack()
  return self.packed
end

---Reads the message, because the caller's tables may have changed while the client waited.
function ViewRequest:answer_in_place()
  local _, name, view, options = skynet.unpack(self.packed)
  return in_place(self.api[name], view, options)
end

function ViewRequest.from_worker(_, result)
  return result
end

return ViewRequest
