-- Running into skynet.memlimit, in `require` or in a call, is an error that the service survives.
local skynet = require "skynet.manager"
local ddz = require "qipai.doudizhu"
local scenario = require "scenario"

scenario.run(function()
  local seen = { require = {}, call = {} }
  local function note(stage, outcome)
    assert(outcome == true or outcome:find "not enough memory", outcome)
    seen[stage][outcome == true] = true
  end
  for headroom = 1, 160 do
    local service = skynet.newservice("limited", headroom)
    local required, called, moves = skynet.call(service, "lua")
    note("require", required)
    note("call", called)
    scenario.equal(moves, #ddz.moves "333444555666789TJQKA")
    skynet.kill(service)
  end
  for stage, outcomes in pairs(seen) do
    assert(outcomes[true] and outcomes[false], stage .. " must both fail and succeed")
  end
end)
