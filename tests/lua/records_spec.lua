-- Other programs' records: no bidding, a hand that includes the bottom, and perhaps no bottom.
local ddz = require "qipai.doudizhu"
local support = require "support"
local raises = support.raises

local APIS = {}
for _, variant in ipairs { "standard", "wild", "double_wild", "two_players", "four_players" } do
  local wild = ({ wild = "7", double_wild = "79" })[variant]
  APIS[#APIS + 1] = ddz.with { variant = variant, wild = wild }
  APIS[#APIS + 1] = ddz.with { variant = variant, wild = wild, ids = "hex" }
end

--- A game whose landlord is player 2, its hands at the first lead, and its bottom.
local function recorded(api)
  local game, hands = api.game { seed = 5, bidding = "none", first = 2 }, {}
  for player in ipairs(game:view(1).players) do
    hands[player] = game:view(player).hand
  end
  return game, hands, game:view(2).bottom
end

describe("a record without bidding", function()
  it("has the hand that includes the bottom as the landlord's", function()
    for _, api in ipairs(APIS) do
      local original, deal, bottom = recorded(api)
      deal.bottom = bottom
      assert.same(original:events "all", api.game { bidding = "none", deal = deal }:events "all")
      assert.equal(2, api.game { bidding = "none", deal = deal, first = 2 }:landlord())
      assert.equal("bidding", api.game { deal = deal }:phase())
      for _ = 1, 2 do
        raises("options.first: the hand of player 2 includes the bottom", api.game,
          { bidding = "none", deal = deal, first = 1 })
        deal.bottom = nil
      end
    end
  end)

  it("plays, saves and is reviewed with its bottom unknown", function()
    for _, api in ipairs(APIS) do
      local original, deal = recorded(api)
      local game = api.game { bidding = "none", deal = deal, doubling = true }
      for player in ipairs(deal) do
        assert.same(original:view(player).hand, game:view(player).hand)
        assert.is_nil(game:view(player).bottom)
        assert.same(api.count(original:view(player)).unseen, api.count(game:view(player)).unseen)
      end
      while game:turn() do
        local player = game:turn()
        assert.same({ api.act(game:view(player)) }, { game:robot(player) })
        assert(game:act(player, game:robot(player)))
        assert.same(game:view(player), api.load(game:save()):view(player))
      end
      local events = game:events "all"
      assert.same({ deal[2], 2 }, { events[1].players[2].hand, game:result().landlord })
      assert.is_nil(events[1].bottom or events[2].bottom)
      assert.equal(#game:view(1).history, #api.review(game:save()).moves)
    end
  end)

  it("may give no cards for a bottom that it does not know", function()
    local _, deal = recorded(ddz)
    local unknown = ddz.game { bidding = "none", deal = deal }
    deal.bottom = ""
    assert.equal(unknown:save(), ddz.game { bidding = "none", deal = deal }:save())
  end)

  it("needs its bottom for bidding or a bonus, and has one landlord", function()
    local _, deal = recorded(ddz)
    raises("options.deal: a hand includes the bottom", ddz.game, { deal = deal })
    raises("options.scoring.bottom: has no effect without the deal's `bottom`", ddz.game,
      { bidding = "none", deal = deal, scoring = { bottom = true } })
    local two = ddz.with { variant = "two_players" }
    for _, bottom in ipairs { "", "AA2" } do
      raises("options.deal: only one hand may have 20 cards", two.game,
        { bidding = "none", deal = { "55556666777788889AA2", "999TTTTJJJJQQQQKKAA2", bottom = bottom } })
    end
  end)
end)
