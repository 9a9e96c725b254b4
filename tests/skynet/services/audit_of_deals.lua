local skynet = require "skynet"
local json = require "dkjson"
local ddz = require "qipai.doudizhu"

---The audit of every `step`th line of the node's file of deals, from the `first`.
return function(first, step)
  local audit, number = ddz.audit(), 0
  for line in io.lines(skynet.getenv "deals") do
    number = number + 1
    if (number - first) % step == 0 then
      local deal = json.decode(line)
      audit:add(deal.save, deal.accounts, { id = number, time = deal.time })
    end
  end
  return audit
end
