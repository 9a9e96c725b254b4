-- Times calls from Lua beside a cjson round trip of the same arguments. Prints JSON for run.py.
local cjson = require "cjson"

local function heap_kb()
  collectgarbage()
  collectgarbage()
  return collectgarbage "count"
end

local function resident_kb()
  local file = assert(io.open "/proc/self/status")
  local kb = tonumber(file:read("a"):match "VmRSS:%s*(%d+)")
  file:close()
  return kb
end

local report = {}
local bare_kb = heap_kb()
local ddz = require("qipai").doudizhu
report.module_kb = heap_kb() - bare_kb

local DECK = ("3456789TJQKA2"):rep(4) .. "BR"
local BLOCK = 200
-- Each side of a comparison runs for so long. In much less, one cycle of the collector could treble a mean.
local LEAST_SECONDS = 1
local REFEREED_GAMES, REFEREED_BLOCK = 1000, 10

---Every turn of `games` deals between robots of `level`, as a server would send it; what was played
---on each; and the microseconds that each took. A `shuffle` of false is stated in the requests too.
local function turns(api, level, games, shuffle)
  local requests, plays, times, options = {}, {}, {}, { level = level }
  for seed = 1, games do
    local game = api.game { seed = seed, bidding = "none", shuffle = shuffle }
    while game:phase() ~= "over" do
      local view = game:view(game:turn())
      local request = { hand = view.hand, bottom = view.bottom, history = {}, shuffle = shuffle }
      if view.wild then
        request.wild, request.declared = view.wild, view.declared
      end
      for at, cards in ipairs(view.history) do
        request.history[at] = cards == "" and "pass" or cards
      end
      local start = os.clock()
      local reply = api.choose(request, options)
      times[#times + 1] = (os.clock() - start) * 1e6
      assert(game:play(game:turn(), reply))
      requests[#requests + 1] = request
      if reply ~= "" then
        plays[#plays + 1] = { hand = view.hand, cards = reply, last = view.last }
      end
    end
  end
  return requests, plays, times
end

local function spread(times)
  local total = 0
  for _, time in ipairs(times) do
    total = total + time
  end
  table.sort(times)
  return { mean_us = total / #times, p99_us = times[math.ceil(#times * 0.99)], max_us = times[#times] }
end

---@class Stopwatch
---@field seconds number
---@field calls integer

---Times `f` on the next `size` of `items`. After the last it starts again.
---@param watch Stopwatch
---@param f fun(item: any)
---@param items any[]
---@param size integer
local function time_block(watch, f, items, size)
  local from = watch.calls % #items + 1
  local to, start = math.min(from + size - 1, #items), os.clock()
  for at = from, to do
    f(items[at])
  end
  watch.seconds, watch.calls = watch.seconds + os.clock() - start, watch.calls + to - from + 1
end

local function round_trip(value)
  return cjson.decode(cjson.encode(value))
end

---Mean microseconds of `f` on each item and of a round trip of each of `sent`. They alternate in
---short blocks, so that the machine's changing load falls on both.
local function compare(f, items, sent)
  local ours, json = { seconds = 0, calls = 0 }, { seconds = 0, calls = 0 }
  while ours.seconds < LEAST_SECONDS or ours.calls % #items > 0 do
    time_block(ours, f, items, BLOCK)
    while json.seconds < ours.seconds do
      time_block(json, round_trip, sent, BLOCK)
    end
  end
  return { us = ours.seconds / ours.calls * 1e6, json_us = json.seconds / json.calls * 1e6 }
end

---Reports under `key` what a move at `level` costs, and beside it the same under the goal `score`.
local function robot(key, api, level, games, shuffle)
  local requests, plays, times = turns(api, level, games, shuffle)
  local options = { level = level }
  local function choose(request)
    assert(api.choose(request, options))
  end
  report[key] = compare(choose, requests, requests)
  report[key].p99_us = spread(times).p99_us
  options.goal = "score"
  report[key .. " for points"] = compare(choose, requests, requests)
  return requests, plays
end

---Plays the whole game of a seed, in which `decide(game, player)` makes every move.
local function referee(decide)
  return function(seed)
    local game = ddz.game { seed = seed, bidding = "points", force_landlord = true }
    while game:phase() ~= "over" do
      local player = game:turn()
      assert(game:act(player, decide(game, player)))
    end
  end
end

---Mean microseconds of the same games with and without views, in alternating blocks.
local function refereed_games()
  local options, seeds = { level = "strong" }, {}
  local play_lean = referee(function(game, player)
    return game:robot(player, options)
  end)
  local play_viewed = referee(function(game, player)
    return ddz.act(game:view(player), options)
  end)
  for seed = 1, REFEREED_GAMES do
    seeds[seed] = seed
  end
  local lean, viewed = { seconds = 0, calls = 0 }, { seconds = 0, calls = 0 }
  while lean.calls < REFEREED_GAMES do
    time_block(lean, play_lean, seeds, REFEREED_BLOCK)
    time_block(viewed, play_viewed, seeds, REFEREED_BLOCK)
  end
  return { robot_us = lean.seconds / lean.calls * 1e6, view_us = viewed.seconds / viewed.calls * 1e6 }
end

local function shuffled_deck()
  local deck = {}
  for at = 1, #DECK do
    local other = math.random(at)
    deck[at] = deck[other]
    deck[other] = DECK:sub(at, at)
  end
  return deck
end

---Climbs from random hands towards those on which the classic bot is slowest, leading or following.
local function slowest_classic()
  local options, worst = { level = "classic" }, { us = 0 }
  local function cost(deck, last)
    local request, least = { hand = table.concat(deck, "", 1, 20), last = last }, math.huge
    for _ = 1, 2 do
      local start = os.clock()
      ddz.choose(request, options)
      least = math.min(least, (os.clock() - start) * 1e6)
    end
    if least > worst.us then
      worst = { us = least, hand = tostring(ddz.hand(request.hand)), last = last }
    end
    return least
  end
  cost({ ("6667779TTTJJJQQQA2BR"):match(("(.)"):rep(20)) }, "3") -- From a much longer climb.
  for climb = 1, 24 do
    local deck, last = shuffled_deck(), ({ "3", "33", "3334" })[climb % 4]
    -- The play to beat holds threes, so these hands hold none.
    for at = #deck, 1, -1 do
      if last and (deck[at] == "3" or deck[at] == "4" and #last == 4) then
        table.remove(deck, at)
      end
    end
    local best = cost(deck, last)
    for _ = 1, 250 do
      local held, spare = math.random(20), math.random(21, #deck)
      deck[held], deck[spare] = deck[spare], deck[held]
      local now = cost(deck, last)
      if now < best then
        deck[held], deck[spare] = deck[spare], deck[held]
      end
      best = math.max(best, now)
    end
  end
  return worst
end

---Resident memory counts Rust's heap too. The games are one move from their end, when they are largest.
local function open_game_kb()
  local game, saved = ddz.game { seed = 1, doubling = true, force_landlord = true }, nil
  while game:phase() ~= "over" do
    saved = game:save()
    assert(game:act(game:turn(), ddz.act(game:view(game:turn()))))
  end
  local games, before = {}, resident_kb()
  for at = 1, 50000 do
    games[at] = ddz.load(saved)
  end
  assert(games[#games]:phase() == "playing")
  return (resident_kb() - before) / #games
end

---Any cache that had no bound would grow with every new hand.
local function growth_kb()
  local function work(hands)
    for _ = 1, hands do
      local hand = table.concat(shuffled_deck(), "", 1, 20)
      assert(ddz.value(hand) and ddz.split(hand) and ddz.choose { hand = hand:sub(12) })
    end
    collectgarbage()
    return resident_kb()
  end
  local warm = work(2000)
  return work(20000) - warm
end

---No collection is forced, so games that the collector is slow to free count too.
local function dropped_games_kb()
  local before = resident_kb()
  for seed = 1, 400000 do
    assert(ddz.game({ seed = seed }):bid(1, 3))
  end
  return resident_kb() - before
end

math.randomseed(1)
-- Memory first, while there is no freed memory for it to hide in.
report.growth_kb = growth_kb()
report.dropped_kb = dropped_games_kb()
report.game_kb = open_game_kb()
collectgarbage()

-- While the heap is small: collecting the requests kept below takes longer than any move, and
-- would be charged to whichever move it fell in.
report.master = spread(select(3, turns(ddz, "master", 60)))
report.refereed = refereed_games()

local requests, plays = robot("classic", ddz, "classic", 500)
robot("strong", ddz, "strong", 500)
robot("strong not shuffled", ddz, "strong", 500, false)
report.slowest_classic = slowest_classic()

local hands = {}
for at = 1, #requests do
  hands[at] = table.concat(shuffled_deck(), "", 1, 20)
end
report.value = compare(function(hand)
  assert(select(2, ddz.value(hand)) > 0)
end, hands, requests)
report.split = compare(function(hand)
  assert(ddz.split(hand).plays[1])
end, hands, requests)

report.check = compare(function(play)
  assert(ddz.check(play.hand, play.cards, play.last))
end, plays, plays)

for _, variant in ipairs { "wild", "double_wild", "two_players", "four_players" } do
  local api = ddz.with { variant = variant }
  robot(variant, api, "strong", 300)
  robot(variant .. " not shuffled", api, "strong", 300, false)
end

print(cjson.encode(report))
