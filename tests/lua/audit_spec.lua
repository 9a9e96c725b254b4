local ddz = require "qipai.doudizhu"
local support = require "support"
local raises = support.raises

--- 阿明 throws games to Bo.
local DEALS = {}
for line in support.read("audited-deals.jsonl"):gmatch "[^\n]+" do
  local accounts = {}
  for name in line:match "%b[]":gmatch '"(.-)"' do
    accounts[#accounts + 1] = not name:find "^robot#" and name
  end
  local time = tonumber(line:match '"time":(%d+)')
  DEALS[#DEALS + 1] = { save = line:match '"save":"(.-)"', accounts = accounts, time = time }
end

local function audit_of(first, step)
  local audit = ddz.audit()
  for at = first, #DEALS, step do
    audit:add(DEALS[at].save, DEALS[at].accounts, { id = at, time = DEALS[at].time })
  end
  return audit
end

local function played_by_robots(api)
  local game = api.game { seed = 1, force_landlord = true }
  while game:turn() do
    assert(game:act(game:turn(), game:robot(game:turn())))
  end
  return game
end

describe("an audit", function()
  local whole = audit_of(1, 1)
  local report = whole:report()

  it("names the feeder, who gained, and moves that a review has", function()
    local finding = report.findings[1]
    assert.equal(1, #report.findings)
    assert.same({ "feeds", "阿明", "Bo" }, { finding.kind, finding.account, finding.other })
    assert.same({ "thrown_games" }, { finding.sign, finding.part })
    assert.is_true(finding.chance < 0.001 and finding.count > finding.expected)
    local cited = finding.moves[1]
    local deal = DEALS[tonumber(cited.id)]
    assert.same({ deal.save, deal.time, "阿明" }, { cited.save, cited.time, deal.accounts[cited.player] })
    local losses = {}
    for _, move in ipairs(ddz.review(cited.save, { player = cited.player }).moves) do
      losses[move.index] = move.loss
    end
    assert.is_true(losses[cited.index] > 0)
  end)

  it("rates every account but those left out, the best first", function()
    assert.equal(3, #report.accounts)
    local last = report.accounts[3]
    assert.same({ "阿明", #DEALS }, { last.account, last.games })
    assert.is_true(last.rating + 2 * last.error < report.accounts[1].rating)
    assert.same({ accounts = {}, findings = {} }, ddz.audit():report())
  end)

  it("is the sum of its parts, saved or not", function()
    local odd, even = audit_of(1, 2), audit_of(2, 2)
    local merged, before = ddz.audit(even:save() .. "\r\n"), odd:save()
    merged:merge(odd)
    even:merge(before)
    assert.same({ report, report, before }, { merged:report(), even:report(), odd:save() })
  end)

  it("takes a game of any variant, and gives integer accounts back", function()
    local audit = ddz.audit()
    audit:add(played_by_robots(ddz.with { variant = "four_players" }), { 7, "7", false, 2 ^ 40 })
    audit:add(played_by_robots(ddz.with { variant = "two_players" }):save(), { 7.0, false })
    local games = {}
    for _, rated in ipairs(audit:report().accounts) do
      games[rated.account] = rated.games
    end
    assert.same({ [7] = 2, ["7"] = 1, [2 ^ 40] = 1 }, games)
  end)

  it("refuses bad input, and stays as it was", function()
    local saved, game, three = whole:save(), DEALS[1].save, { "a", "b", "c" }
    local function refuses(text, ...)
      raises(text, whole.add, whole, ...)
    end
    refuses("game: the game is not over", ddz.game(), three)
    refuses("game: a puzzle", ddz.game { puzzle = { hands = { "3", "4" } } }, { "a", "b" })
    refuses("game: expected a game or a saved game", {}, three)
    refuses("not a saved game", "ddz", three)
    refuses("accounts: expected an array", game)
    refuses("accounts: the game has 3 players", game, { "a", "b" })
    refuses("accounts: players 1 and 3 have the same account", game, { "a", "b", "a" })
    refuses("accounts[2]: expected a string, an integer, or false", game, { "a", true, "c" })
    refuses("accounts[2]: an account's name must have 1 to 256 bytes", game, { "a", "", "c" })
    refuses("accounts[3]: the text is not valid UTF-8", game, { "a", "b", "\176\162" })
    refuses("options.time: expected a time in Unix seconds", game, three, { time = 1798000000000 })
    refuses("options: unknown field", game, three, { when = 1 })
    raises("self: expected an audit", whole.add, game, three)
    raises("other: it is this very audit", whole.merge, whole, whole)
    raises("other: expected an audit or a saved audit", whole.merge, whole, ddz.game())
    raises("other: the saved audit was cut short", whole.merge, whole, saved:sub(1, -2))
    raises("saved: this is not a saved audit", ddz.audit, game)
    assert.equal(saved, whole:save())
  end)
end)
