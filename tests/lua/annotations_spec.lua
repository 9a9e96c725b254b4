-- The annotations are written by hand, so their names are checked against the module's.
local ddz = require "qipai.doudizhu"
local support = require "support"

local function keys(...)
  local names = {}
  for _, fields in ipairs { ... } do
    for name in pairs(fields) do
      names[name] = true
    end
  end
  return names
end

local classes, current = {}, nil
for _, file in ipairs { "types", "room", "review", "audit" } do
  for line in io.lines("lua/qipai/doudizhu/" .. file .. ".lua") do
    local name, parent = line:match "^%-%-%-@class qipai%.(%w+):? ?%a*%.?(%w*)"
    if name then
      current, classes[name] = name, keys(classes[parent])
    end
    for field in line:gmatch "%-%-%-@field ([%w_]+)" do
      classes[current][field] = true
    end
  end
end

local function annotated(file)
  return keys(dofile("lua/qipai/doudizhu/" .. file .. ".lua"))
end

--- The fields that the error for an unknown one lists.
local function accepted(call, ...)
  local names = {}
  for name in select(2, pcall(call, ...)):match("the fields are (.*)"):gmatch "[%w_]+" do
    names[name] = true
  end
  return names
end

describe("the annotations", function()
  it("name the real functions and methods", function()
    assert.same(keys(ddz), annotated "calls")
    assert.same(keys(debug.getmetatable(ddz.hand "3").__index), annotated "hand")
    assert.same(keys(debug.getmetatable(ddz.game()).__index), annotated "game")
    assert.same(keys(debug.getmetatable(ddz.audit()).__index), annotated "audit")
  end)

  it("name the real options", function()
    local odd = { odd = true }
    for name, fields in pairs {
      Habits = accepted(ddz.with, odd),
      Switches = accepted(ddz.with, { rules = odd }),
      SplitOptions = accepted(ddz.split, "3", odd),
      Puzzle = accepted(ddz.solve, odd),
      PuzzleOptions = accepted(ddz.puzzle, odd),
      RobotOptions = accepted(ddz.choose, { hand = "3" }, odd),
      BidOptions = accepted(ddz.bid, "3", odd),
      DoubleOptions = accepted(ddz.double, "3", odd),
      ReviewOptions = accepted(ddz.review, ddz.game(), odd),
      View = accepted(ddz.choose, odd),
      Doubling = accepted(ddz.game, { doubling = odd }),
      Purse = accepted(ddz.game, { purses = { odd } }),
      Scoring = accepted(ddz.game, { scoring = odd }),
      BottomBonus = accepted(ddz.game, { scoring = { bottom = odd } }),
      DealOptions = accepted(ddz.deal, odd),
      GameLabel = accepted(ddz.audit().add, ddz.audit(), ddz.game(), {}, odd),
      GameOptions = accepted(ddz.game, odd),
    } do
      assert.same(classes[name], fields, name)
    end
  end)

  it("name the real fields of results", function()
    local api = ddz.with { rules = "douzero,chain_bombs" }
    local deal = { "33344455566677889", "3456778899TTTTJJJ", "9JQQQQKKKKAAAA222" }
    local game = api.game {
      force_landlord = true,
      deal = deal, must_bid = true, showing = true, doubling = { together = true }, scoring = { base = 2 },
    }
    assert(game:bid(1, 3))
    local doubling = game:view(1)
    assert(game:double(1, true) and game:auto(2, false) and game:double(3, false) and game:show(1))
    local played = game:play(1, "333444555666")
    local view = game:view(2)
    while game:turn() do
      assert(game:auto(game:turn(), api.act(game:view(game:turn()), { level = "classic" })))
    end
    local wild = ddz.with({ variant = "wild" }).game { deal = deal, wild = "7", bidding = "none" }
    local bomb = wild:play(1, "3337")
    local of_two = ddz.with({ variant = "two_players" }).game { bidding = "none" }
    local of_four = ddz.with({ variant = "four_players", rules = "bomb_limit" }).game()
    assert(of_four:bid(1, 1) and of_four:bid(2, 3))
    local of_puzzle = ddz.game { puzzle = { hands = { "3", "4" } } }
    local report = ddz.audit(support.read "saved-audit-v1.txt"):report()
    local of_variants = keys(wild:view(1), of_two:view(1), of_four:view(1), of_puzzle:view(1))
    for name, fields in pairs {
      Group = keys(wild:view(2).last_group),
      Played = keys(played, bomb),
      Declared = keys(view.declared[1], wild:view(2).declared[1]),
      Split = keys(api.split "3"),
      Solution = keys(api.solve { hands = { "3", "4" } }),
      GradedPuzzle = keys(api.puzzle { seed = 1, difficulty = 1 }),
      Candidate = keys(support.unpack(api.analyse(wild:view(2)))),
      Count = keys(api.count(view)),
      Holding = keys(api.count(view).seats.up),
      GameView = keys(view, doubling, game:view(1), of_variants, classes.RobotOptions),
      PlayerState = keys(view.players[1], of_four:view(1).players[1]),
      Factor = keys(game:result().factors[1]),
      Event = keys(wild:events("all")[1], wild:events("all")[2], of_two:events("all")[2],
        support.unpack(game:events("all"))),
      Result = keys(game:result()),
      AuditReport = keys(report),
      RatedAccount = keys(report.accounts[1]),
      Finding = keys(support.unpack(report.findings)),
      CitedMove = keys(report.findings[1].moves[1]),
      Review = keys(api.review(game)),
      ReviewedMove = keys(api.review(wild, { player = 1 }).moves[1], support.unpack(api.review(game).moves)),
      ReviewedPlayer = keys(api.review(game).players[1]),
    } do
      assert.same(classes[name], fields, name)
    end
  end)
end)
