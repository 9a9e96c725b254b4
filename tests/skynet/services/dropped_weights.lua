-- An API with weights of its own is collected, which frees them through skynet's allocator.
local skynet = require "skynet"
local ddz = require "qipai.doudizhu"
local scenario = require "scenario"

local VIEW = { hand = "3455KK2" }

local function use_weights(weak)
  local api = ddz.with { weights = skynet.getenv "shipped_weights" }
  scenario.equal(api.choose(VIEW), ddz.choose(VIEW))
  weak.choose = api.choose
end

scenario.run(function()
  local weak = setmetatable({}, { __mode = "v" })
  for _ = 1, 3 do
    use_weights(weak)
    collectgarbage()
    collectgarbage()
    scenario.equal(weak.choose, nil)
  end
end)
