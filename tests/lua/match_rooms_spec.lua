local ddz = require "qipai.doudizhu"
local support = require "support"

local DEAL = { "33344455566678999", "3456777888TTTTJJJ", "9JQQQQKKKKAAAA222" }

describe("a match room", function()
  it("is played by robots of every kind, alike from the game and from its views", function()
    local robots = {
      {}, { persona = 3, boldness = 1 }, { level = "idle" }, { boldness = { double = 1, show = 1 } },
    }
    local doubles = 0
    for _, variant in ipairs { "standard", "wild", "double_wild", "two_players", "four_players" } do
      local api = ddz.with { variant = variant }
      for seed = 1, 8 do
        local game = api.game {
          seed = seed, force_landlord = true, showing = "anyone",
          doubling = { redouble = "doublers", before_bottom = true, together = seed > 4, factors = { 2, 4 } },
        }
        assert(seed % 3 > 0 or game:show(seed % 2 + 1))
        while game:phase() ~= "playing" do
          local player, options = game:turn(), robots[(seed + game:turn()) % #robots + 1]
          local action = game:robot(player, options)
          assert.equal(action, api.act(support.copy(game:view(player)), options))
          assert.is_true(game:think_time(player, action, options) >= 0.3)
          doubles = doubles + (game:phase() == "doubling" and action and 1 or 0)
          assert(game:act(player, action))
          game = api.load(game:save())
        end
        assert(game:act(game:turn(), game:robot(game:turn())))
        assert.is_table(api.review(game, { player = "all" }).moves)
      end
    end
    assert.is_true(doubles > 5)
  end)

  it("has robots that double a fine hand before the bottom, and show it as a peasant", function()
    local deal = { "3344556677889TTJJ", "QQQKKKKAAAA2222BR", "33445566778899TJQ" }
    local doubling = { before_bottom = true }
    local game = ddz.game { deal = deal, bidding = "none", doubling = doubling, showing = "anyone" }
    assert.equal(true, game:robot(2, { boldness = { show = -1 } }))
    assert.equal("show", game:robot(2))
    assert(game:show(2) and game:double(2, true) and game:double(3, false))
    assert.equal(false, game:robot(1))
    game = ddz.game { deal = deal, bidding = "none", first = 2, doubling = doubling }
    assert(game:double(3, false) and game:double(1, false))
    assert.equal(true, game:robot(2))
  end)

  it("states its options in a view, and has an event for the bottom", function()
    local doubling = { factors = { 2 }, together = false, redouble = "doublers", before_bottom = true }
    local game = ddz.game { deal = DEAL, bidding = "none", doubling = doubling, showing = "anyone" }
    assert.same({ doubling, "anyone" }, { game:view(3).doubling, game:view(3).showing })
    assert.same({ "show" }, game:choices(3))
    support.raises("view.phase: the doubling is not over", ddz.count, game:view(2))
    assert(game:double(2, false) and game:double(3, false))
    local events = game:events(3)
    assert.is_nil(events[2].bottom)
    assert.same({ type = "bottom", player = 1, bottom = "2BR", index = 2, multiplier = 1 }, events[5])
  end)

  it("refuses other words, and a bottom that nobody knows", function()
    support.raises('options.showing: expected a boolean or "anyone"', ddz.game, { showing = "all" })
    support.raises('options.doubling.redouble: expected a boolean or "doublers"', ddz.game,
      { doubling = { redouble = "doubler" } })
    support.raises("options.doubling.before_bottom: has no effect without the deal's `bottom`", ddz.game, {
      bidding = "none", deal = { DEAL[1] .. "2BR", DEAL[2], DEAL[3] }, doubling = { before_bottom = true },
    })
  end)
end)

describe("with two players, the Chinese label of the bid", function()
  it("speaks of no points", function()
    local game = ddz.with({ variant = "two_players", language = "zh" }).game { seed = 1 }
    assert(game:bid(1, true) and game:bid(2, false))
    while game:turn() do
      assert(game:act(game:turn(), game:robot(game:turn(), { level = "idle" })))
    end
    assert.same({ name = "bid", factor = 2, label = "叫抢地主" }, game:result().factors[1])
  end)
end)
