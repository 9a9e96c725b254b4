-- However its arguments are built, a client gives the result or the error of a direct call.
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local scenario = require "scenario"

local equal = scenario.equal
local BRIEF = require("samples").BRIEF_MASTER

-- Each disguise returns a table that hides the contents of `data` from `next`, or some of them.
local DISGUISES = {}

function DISGUISES.none(data)
  return data
end

function DISGUISES.inherited(data)
  return setmetatable({}, { __index = data })
end

function DISGUISES.partly_inherited(data)
  local key, value = next(data)
  return setmetatable(key and { [key] = value } or {}, { __index = data })
end

function DISGUISES.computed(data)
  return setmetatable({ _private = print }, {
    __index = function(_, key)
      return data[key]
    end,
    __metatable = false,
  })
end

function DISGUISES.like_sharedata(data)
  return setmetatable({ __obj = io.stdout }, {
    __index = data,
    __len = function()
      return #data
    end,
    __pairs = function()
      return next, data
    end,
  })
end

-- Without `__index`, the module reads fields and arrays raw.
function DISGUISES.misleading(data)
  return setmetatable(data, {
    __len = function()
      return 1
    end,
    __pairs = function()
      return next, {}
    end,
  })
end

---A copy of `value` in which every table from `min_depth` down is disguised.
local function disguised(value, disguise, min_depth)
  if type(value) ~= "table" then
    return value
  end
  local copy = {}
  for key, item in pairs(value) do
    copy[key] = disguised(item, disguise, min_depth - 1)
  end
  return min_depth <= 1 and disguise(copy) or copy
end

---Calls `check` with `first` and `second` under each disguise.
local function in_every_disguise(check, first, second)
  for _, disguise in pairs(DISGUISES) do
    for min_depth = 1, 2 do
      check(disguised(first, disguise, min_depth), disguised(second, disguise, min_depth))
    end
  end
end

---Whether the call returned, and its result or its error with the position.
local function outcome(call, ...)
  local returned, result = pcall(function(...)
    return { call(...) }
  end, ...)
  return returned, scenario.show(result)
end

local function compare(robots, api, name, view, options)
  local pooled_before = robots.stats().pool
  local returned, expected = outcome(api[name], view, options)
  equal(select(2, outcome(robots[name], view, options)), expected)
  return returned, robots.stats().pool - pooled_before
end

---As `compare`, for a call that needs a search unless it is a mistake.
local function compare_slow(robots, api, name, view, options)
  local returned, pooled = compare(robots, api, name, view, options or BRIEF)
  equal(pooled, returned and 1 or 0)
end

local function every_view_of_a_game(with)
  local api, robots = ddz.with(with), pool.connect { with = with, timeout = 60 }
  local game = api.game { seed = 3, bidding = "rob", doubling = true, force_landlord = true }
  while game:turn() do
    local view = game:view(game:turn())
    in_every_disguise(function(...)
      compare(robots, api, "act", ...)
    end, view, { level = "master", budget = 1, seed = #view.hand })
    assert(game:act(game:turn(), api.act(view)))
  end
  assert(robots.stats().pool > 0 and robots.stats().down == 0, scenario.show(robots.stats()))
end

local PAIR = { kind = "pair", rank = 4, cards = "44" }
local REQUESTS = {
  { view = { hand = "34A", last = "K" } },
  { view = { hand = { 3, 4, 5, 14 }, last = { 13 }, last_by = "landlord", left = { landlord = 1 } } },
  { view = { hand = "33556", last = { kind = "pair", rank = 4 }, played = { 4, 4, 9 } } },
  { view = { hand = "3455667889TJQKKA2", bottom = "9QR", history = { PAIR } } },
  { view = { hand = "3455KK2", level = "master", budget = 4, seed = 2 }, options = {} },
  { view = { hand = "3455KK2" }, options = { level = "master", goal = "score", budget = 4 } },
  { view = { hand = "3455KK2", skill = 0.25 }, options = { level = "master", boldness = -1, seed = 3 } },
  { view = { hand = "3455KK2", persona = 9 }, options = { level = "master", boldness = { show = -1 } } },
  { view = { hand = "345", level = "master", last = scenario.NULL }, options = scenario.NULL },
  -- The rest are mistakes, though a disguise may hide one.
  { view = { hand = "345", lats = "K" } },
  { view = { hand = "345", _note = 1 } },
  { view = { hand = { 3, 4, nil, 5 } } },
  { view = { hand = { 3, 4, n = 2 } } },
  { view = { hand = "345", left = { north = 1 } } },
  { view = { hand = "345", last = print } },
  { view = { hand = "345" }, options = { level = "master", sede = 1 } },
  { view = { hand = "345" }, options = { level = "master", _note = 1 } },
  { view = { hand = "345", level = "master" }, options = { level = false } },
  { view = { hand = "345", level = "master" }, options = 3 },
  { view = "345" },
}

local function written_requests(robots)
  for _, request in ipairs(REQUESTS) do
    in_every_disguise(function(...)
      compare_slow(robots, ddz, "analyse", ...)
    end, request.view, request.options)
  end
end

local function tables_of_a_server(robots)
  local cyclic = { kind = "pair", rank = 4, on_play = print }
  cyclic.self = cyclic
  compare_slow(robots, ddz, "choose", { hand = "33556", last = cyclic })

  local cards_class = { __index = { kind = "cards" } }
  compare_slow(robots, ddz, "choose", { hand = "33556", last = setmetatable({ 4, 4 }, cards_class) })

  local strict = {
    __index = function(_, key)
      error("no field " .. key)
    end,
  }
  compare_slow(robots, ddz, "choose", setmetatable({ hand = "345" }, strict))
  compare_slow(robots, ddz, "choose", { hand = "345" }, setmetatable({}, strict))
  compare_slow(robots, ddz, "choose", { hand = "345", players = { io.stdout, cyclic } })
end

---A `Hand` keeps the ids of the API that made it, whatever the client's are.
local function hands_as_cards(robots)
  local hex = ddz.with { ids = "hex" }
  compare_slow(robots, ddz, "analyse", { hand = ddz.hand "33556", last = hex.hand { 0x04 } })
  compare_slow(robots, ddz, "analyse", { hand = hex.hand { 0x03, 0x25, 0x15 }, last = { 4 } })
end

local WITH_CASES = {
  { with = { rules = { no_trio_single = true } }, view = { hand = "3334" } },
  { with = { ids = "hex" }, view = { hand = { 0x03, 0x25 }, last = { 0x04 } } },
  { with = { ids = { "3", "4", [40] = "K" } }, view = { hand = { 1, 40 }, last = { 2 } } },
  { with = { letters = { X = "B", _ = "K" } }, view = { hand = "3X", last = "_" } },
  { with = { variant = "wild", wild = { 7 } }, view = { hand = "3457KK", last = "55" } },
  { with = { variant = "double_wild", wild = "K3" }, view = { hand = "3457KK", last = "55" } },
  { with = { rules = { no_such_rule = true } }, view = { hand = "34" } },
}

local function compare_with(with, view)
  local valid, api = pcall(ddz.with, with)
  if valid then
    compare_slow(pool.connect { with = with, timeout = 60 }, api, "analyse", view)
  else
    equal(select(2, outcome(pool.connect, { with = with })), select(2, outcome(ddz.with, with)))
  end
end

scenario.run(function()
  local robots = pool.start { timeout = 60 }
  written_requests(robots)
  tables_of_a_server(robots)
  hands_as_cards(robots)
  every_view_of_a_game {}
  every_view_of_a_game { ids = "hex", rules = "douzero" }
  every_view_of_a_game { ids = "hex", variant = "double_wild" }
  for _, case in ipairs(WITH_CASES) do
    in_every_disguise(compare_with, case.with, case.view)
  end
end)
