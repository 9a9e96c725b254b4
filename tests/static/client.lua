-- What a client does with the static library, which has no weights of its own.
package.cpath = ""
local ddz = require("qipai.doudizhu").with { ids = "hex", language = "zh" }

local function play_out(game, options)
  while game:turn() do
    assert(game:act(game:turn(), game:robot(game:turn(), options)))
  end
  return game
end

local function raises(text, call, ...)
  local ok, message = pcall(call, ...)
  assert(not ok and message:find(text, 1, true), message)
end

assert(ddz.describe { 0x03, 0x13, 0x23, 0x04, 0x14 } == "三带一对")
assert(select(2, ddz.check({ 0x03, 0x25 }, { 0x13 })) == "not_held")
assert(ddz.hints({ 0x03, 0x13, 0x25, 0x4F }, { 0x04 })[1][1] == 0x25)
assert(ddz.with({ variant = "wild", wild = "7" }).hints("3457", "44")[1] == "57")
assert(play_out(ddz.game { puzzle = ddz.puzzle { seed = 1, difficulty = 1 } }):result().won[1])
assert(ddz.audit == nil)
raises("check: hand: expected cards", ddz.check)

local room = { seed = 1, force_landlord = true }
local finished = play_out(ddz.game(room), { level = "classic" })
local lacking = "this build has no weights of its own: give `with` the `weights` of the variant standard"
raises("robot: " .. lacking, play_out, ddz.game(room))
raises("count: " .. lacking, ddz.count, { hand = "345" })
raises("review: " .. lacking, ddz.review, finished)

local path = "models/doudizhu.weights"
local file = assert(io.open(path, "rb"))
local from_contents = ddz.with { weights = file:read "*a" }
file:close()
local saved = play_out(from_contents.game(room)):save()
assert(saved == play_out(ddz.with({ weights = path }).game(room)):save())
assert(#from_contents.review(finished, { player = 1 }).calls > 0)
print(saved)
