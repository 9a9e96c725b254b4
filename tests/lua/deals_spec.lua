local ddz = require "qipai.doudizhu"
local support = require "support"

local HANDS = { "33344455566678999", "3456777888TTTTJJJ", "9JQQQQKKKKAAAA222" }

local function given(fields)
  for player, hand in ipairs(HANDS) do
    fields[player] = hand
  end
  return fields
end

describe("shuffle", function()
  it("is a degree, of which true is 1 and false a third", function()
    local function saved(shuffle)
      return ddz.game({ seed = 7, shuffle = shuffle }):save()
    end
    assert.equal(saved(true), saved(1))
    assert.equal(saved(false), saved(1 / 3))
    assert.equal("333348QQQQKK2222R", ddz.game({ seed = 7, shuffle = false }):view(1).hand)
    for _, bad in ipairs { -0.1, 1.5, 0 / 0, "0.5", {} } do
      support.raises("options.shuffle: expected a boolean, or a number from 0 to 1", saved, bad)
    end
  end)

  it("is in every view of a game that knows it, also after loading", function()
    assert.equal(1, ddz.game():view("spectator").shuffle)
    assert.equal(0.7, ddz.load(ddz.game({ shuffle = 0.7 }):save()):view(2).shuffle)
    assert.equal(0, ddz.game({ deal = given { shuffle = 0 } }):view(1).shuffle)
    assert.is_nil(ddz.game({ deal = given {} }):view(1).shuffle)
  end)

  it("is read back from a view", function()
    for _, bidding in ipairs { "points", "none" } do
      local view = ddz.game({ bidding = bidding, shuffle = false }):view(1)
      assert.is_not_nil(ddz.act(view))
      view.shuffle = 2
      support.raises("view.shuffle: expected a boolean", ddz.act, view)
    end
  end)
end)
