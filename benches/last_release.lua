-- Times the standard game in two builds, in one process:
--   last_release.lua EARLIER.so CURRENT.so EARLIER.weights [PART OF A WORK'S NAME]
-- Prints a line for each kind of work: its name, and the current build's time over the earlier one's.
local earlier_path, current_path, weights, only = ...

local GAMES, BLOCK, SECONDS_A_ROW = 400, 10, 10

---@class Turn
---@field player integer
---@field action any What the robot answered.
---@field view table
---@field request table? The turn as a server with its own referee would state it.
---@field saved string

---@class RecordedGame
---@field seed integer
---@field turns Turn[]

---@param path string
---@return qipai.doudizhu
local function open(path)
  return assert(package.loadlib(path, "luaopen_qipai_core"))().doudizhu().with { weights = weights }
end

---@param ddz qipai.doudizhu
---@return RecordedGame[]
local function record_games(ddz)
  local games, seed = {}, 0
  while #games < GAMES do
    seed = seed + 1
    local game, turns = ddz.game { seed = seed }, {}
    while game:phase() ~= "over" do
      local player = assert(game:turn())
      local view = game:view(player)
      local request = view.history and { hand = view.hand, bottom = view.bottom, history = view.history }
      local action = ddz.act(view)
      local saved = game:save()
      turns[#turns + 1] = { player = player, action = action, view = view, request = request, saved = saved }
      assert(game:act(player, action))
    end
    if game:landlord() then
      games[#games + 1] = { seed = seed, turns = turns }
    end
  end
  return games
end

---Referees a recorded game, and calls `also` before each action.
---@param also? fun(game: qipai.Game, player: integer): ...
---@return fun(ddz: qipai.doudizhu, recorded: RecordedGame)
local function referee(also)
  return function(ddz, recorded)
    local game = ddz.game { seed = recorded.seed }
    for _, turn in ipairs(recorded.turns) do
      if also then
        also(game, turn.player)
      end
      assert(game:act(turn.player, turn.action))
    end
    assert(game:result())
  end
end

---Calls `call` on each turn of a recorded game's play.
---@param call fun(ddz: qipai.doudizhu, turn: Turn): any
---@return fun(ddz: qipai.doudizhu, recorded: RecordedGame)
local function each_turn(call)
  return function(ddz, recorded)
    for _, turn in ipairs(recorded.turns) do
      if turn.request then
        assert(call(ddz, turn))
      end
    end
  end
end

local CLASSIC = { level = "classic" }

local WORK = {
  { "A refereed game, by `act` alone", referee() },
  { "The same, with `phase` and `turn` at each move", referee(function(game)
    return game:phase(), game:turn()
  end) },
  { "The same, with a view at each move", referee(function(game, player)
    return game:view(player)
  end) },
  { "The same, with a save at each move", referee(function(game)
    return game:save()
  end) },
  { "`load`", each_turn(function(ddz, turn)
    return ddz.load(turn.saved)
  end) },
  { "A new `Hand`, then `has` and `remove`", each_turn(function(ddz, turn)
    local hand = ddz.hand(turn.view.hand)
    return hand:has(turn.action) and hand:remove(turn.action)
  end) },
  { "`check`", each_turn(function(ddz, turn)
    return ddz.check(turn.view.hand, turn.action, turn.view.last)
  end) },
  { "`moves`", each_turn(function(ddz, turn)
    return ddz.moves(turn.view.hand, turn.view.last)
  end) },
  { "`hints`", each_turn(function(ddz, turn)
    return ddz.hints(turn.view.hand, turn.view.last)
  end) },
  { "`choose`, `classic`", each_turn(function(ddz, turn)
    return ddz.choose(turn.request, CLASSIC)
  end) },
  { "`choose`, `strong`", each_turn(function(ddz, turn)
    return ddz.choose(turn.request)
  end) },
  { "`act` on a view, `strong`", each_turn(function(ddz, turn)
    return ddz.act(turn.view)
  end) },
}

local builds = { open(earlier_path), open(current_path) }
local games = record_games(builds[1])

---The builds alternate in short blocks, so that the machine's changing load falls on both. A collection
---lands on one build at a time, so it takes many passes to share them out.
---@param work fun(ddz: qipai.doudizhu, recorded: RecordedGame)
---@return number
local function time_ratio(work)
  local seconds = { 0, 0 }
  while seconds[1] + seconds[2] < SECONDS_A_ROW do
    for block = 0, GAMES // BLOCK - 1 do
      local first = math.random(2)
      for _, build in ipairs { first, 3 - first } do
        local start = os.clock()
        for at = block * BLOCK + 1, (block + 1) * BLOCK do
          work(builds[build], games[at])
        end
        seconds[build] = seconds[build] + os.clock() - start
      end
    end
  end
  return seconds[2] / seconds[1]
end

for _, entry in ipairs(WORK) do
  local name, work = entry[1], entry[2]
  if not only or name:find(only, 1, true) then
    print(("%s\t%.2f"):format(name, time_ratio(work)))
  end
end
