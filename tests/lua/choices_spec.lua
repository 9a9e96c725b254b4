local ddz = require "qipai.doudizhu"
local support = require "support"

local DEAL = { "33344455566678999", "3456777888TTTTJJJ", "9JQQQQKKKKAAAA222" }

describe("game:choices", function()
  it("lists the bids that are high enough", function()
    local game = ddz.game { deal = DEAL }
    assert.same({ 0, 1, 2, 3 }, game:choices(1))
    assert.same({}, game:choices(2))
    assert(game:bid(1, 2))
    assert.same({ 0, 3 }, game:choices(2))
  end)

  it("has no pass for a hand that must bid", function()
    local deal = { "3456789TJQKA22BR2", "333444555666777TK", "888999TTJJJQQQKKA" }
    assert.same({ true }, ddz.game({ deal = deal, bidding = "rob", must_bid = true }):choices(1))
    assert.same({ false, true }, ddz.game({ deal = deal, bidding = "rob" }):choices(1))
  end)

  it("follows the doubling, the showing and the lead", function()
    local game = ddz.game { deal = DEAL, bidding = "none", showing = true, doubling = { factors = { 2, 4 } } }
    assert.same({ "show" }, game:choices(1))
    assert.same({ false, true, 4 }, game:choices(2))
    assert(game:double(2, 4) and game:double(3, false))
    assert.same({ false, true, 4, "show" }, game:choices(1))
    assert(game:double(1, true))
    assert.same({ "show" }, game:choices(1))
    assert(game:play(1, "7"))
    assert.same({ {}, { "" } }, { game:choices(1), game:choices(2) })
  end)

  it("gives actions that game:act takes, and changes nothing", function()
    local hex = ddz.with { ids = "hex" }
    for seed, bidding in ipairs { "points", "rob", "call" } do
      local game = hex.game { seed = seed, bidding = bidding, doubling = true, showing = true }
      while game:turn() do
        local player, saved = game:turn(), game:save()
        for _, action in ipairs(game:choices(player)) do
          assert(hex.load(saved):act(player, action))
        end
        assert.equal(saved, game:save())
        assert(game:act(player, game:robot(player)))
      end
      assert.same({}, game:choices(1))
    end
  end)

  it("raises for a player who is not at the table", function()
    local game = ddz.game()
    support.raises("player", game.choices, game, 4)
  end)
end)
