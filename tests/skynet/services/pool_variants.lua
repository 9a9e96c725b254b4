-- In any variant, a client returns exactly the values of a direct call.
local binding = require "qipai.skynet.binding"
local ddz = require "qipai.doudizhu"
local pool = require "qipai.skynet"
local scenario = require "scenario"

local equal = scenario.equal
local VARIANTS = { "standard", "wild", "double_wild", "two_players", "four_players" }

---All the values, and how many there are.
local function show(...)
  return scenario.show(table.pack(...))
end

local function inherited(fields)
  return setmetatable({}, { __index = fields })
end

local function connect(with)
  return pool.connect { with = with, timeout = 60 }
end

---Plays a game, in which each answer must have the `outcome`.
local function answers(outcome, games_with, clients_with)
  local robots, api = connect(clients_with), ddz.with(clients_with)
  local game = ddz.with(games_with).game { seed = 5, force_landlord = true, doubling = true }
  local asked = 0
  while game:turn() do
    local player = game:turn()
    if games_with == clients_with then
      local view = game:view(player)
      equal(show(robots.robot(game, player)), show(game:robot(player)))
      equal(show(robots.act(view)), show(api.act(view)))
      equal(show(robots.act(inherited(view))), show(api.act(view)))
      asked = asked + 3
      assert(game:act(player, game:robot(player)))
    else
      -- Of several cards of a rank, the client may name other ones than the game's robot.
      local direct = ddz.with(games_with).load(game:save())
      assert(direct:act(player, direct:robot(player)) and game:act(player, robots.robot(game, player)))
      equal(show(game:view(player).last_group), show(direct:view(player).last_group))
      asked = asked + 1
    end
  end
  equal(#robots.review(game, { player = "all" }).moves, #game:view(1).history)
  equal(robots.stats()[outcome], asked + 1)
end

---A worker keeps an API for each `packed_options`, and only a few.
local function wild_ranks_share_one_api()
  local packed = binding.new({ variant = "wild" }).packed_options
  local view = { hand = "3456789TJQKA2", last = "55", left = { down = 9, up = 9 } }
  for rank = 3, 15 do
    for _, wild in ipairs { { rank }, ddz.hand { rank }, tostring(ddz.hand { rank }) } do
      local with = { variant = "wild", wild = wild }
      equal(binding.new(with).packed_options, packed)
      local robots = connect(with)
      equal(show(robots.analyse(view)), show(ddz.with(with).analyse(view)))
      equal(show(robots.choose(view)), show(ddz.with(with).choose(view)))
      equal(robots.stats().pool, 2)
    end
  end
end

local function in_every_variant(outcome)
  for _, variant in ipairs(VARIANTS) do
    local with = { variant = variant, ids = "hex" }
    answers(outcome, with, with)
    answers(outcome, with, {})
  end
end

scenario.run(function()
  in_every_variant "down"
  pool.start()
  in_every_variant "pool"
  wild_ranks_share_one_api()
end)
