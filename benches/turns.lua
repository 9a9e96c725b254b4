-- The native side of javascript.js: turns.lua DEALS. Prints the mean CPU microseconds of each call, as JSON.
local cjson = require "cjson"
local ddz = require("qipai.doudizhu").with { ids = "hex" }

local turns, plays = {}, {}
for seed = 1, tonumber(arg[1]) do
  local game = ddz.game { seed = seed, bidding = "none" }
  while game:turn() do
    local player = assert(game:turn())
    local view, cards = game:view(player), game:robot(player)
    local request = { hand = view.hand, bottom = view.bottom, history = view.history }
    turns[#turns + 1] = { hand = view.hand, cards = cards, last = view.last, view = request }
    plays[#plays + 1] = #cards > 0 and turns[#turns] or nil
    assert(game:act(player, cards))
  end
end

---@param items table[]
---@param work fun(item: table): any
---@return number
local function time(items, work)
  local start = os.clock()
  for _, item in ipairs(items) do
    assert(work(item))
  end
  return (os.clock() - start) * 1e6 / #items
end

print(cjson.encode {
  turns = #turns,
  check = time(plays, function(turn) return ddz.check(turn.hand, turn.cards, turn.last) end),
  hints = time(turns, function(turn) return ddz.hints(turn.hand, turn.last) end),
  choose = time(turns, function(turn) return ddz.choose(turn.view) end),
})
