-- The Lua side of same_as_lua.test.js: reads a room on each line, and writes what came of it.
local cjson = require "cjson"
local ddz = require "qipai.doudizhu"

--- Every key as text, and every number with all its digits.
local function spelled(data)
  if type(data) ~= "table" then
    return type(data) == "number" and { number = ("%.17g"):format(data) } or data
  end
  local copy = {}
  for key, value in pairs(data) do
    copy[tostring(key)] = spelled(value)
  end
  return copy
end

local function study(api, game, player, options)
  local view = game:view(player)
  return { view, api.hints(view), api.analyse(view, options), api.count(view) }
end

local function play(room)
  local api = ddz.with(room.with)
  local game = api.game(room.game)
  local moves, times, studies = {}, {}, {}
  while game:turn() do
    local player = game:turn()
    local options = room.robots[player]
    local action, reading = game:robot(player, options)
    if room.studied then
      times[#times + 1] = game:think_time(player, action, options)
      local is_due = game:phase() == "playing" and #moves % 8 == 0
      studies[#studies + 1] = is_due and study(api, game, player, options)
    end
    assert(game:act(player, action, reading))
    if reading then
      reading.cards = action
    end
    moves[#moves + 1] = reading or action
  end
  return {
    moves = moves,
    saved = game:save(),
    result = game:result(),
    loaded = api.load(room.saved):events "all",
    times = times,
    studies = studies,
    review = room.studied and api.review(game, { player = 1 }),
  }
end

local function compose(order)
  local puzzle = ddz.puzzle(order)
  return { puzzle, ddz.solve(puzzle) }
end

for line in io.lines() do
  local request = cjson.decode(line)
  local work = request.puzzle and compose or request.solve and ddz.solve or play
  local ok, outcome = pcall(work, request.puzzle or request.solve or request)
  print(cjson.encode(ok and spelled(outcome) or { error = (outcome:gsub("^.-%.lua:%d+: ", "")) }))
end
