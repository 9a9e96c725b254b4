-- Endgame puzzles (残局). A client names a puzzle and all its own plays so far, so the server keeps no
-- game for it: undoing is naming one play less, and a lost connection loses nothing.
local ddz = require("qipai.doudizhu").with { ids = "hex" }
local pool = require "qipai.skynet"
local moves = require "web.moves"
local settings = require "settings"

local APIS = { en = ddz, zh = ddz.with { language = "zh" } }
local GRADES, DAILY_GRADE, LAST_NUMBER = 5, 3, 99999999
local THREE_HANDS_EVERY = 5
local MOST_REMEMBERED = 4096
local CLIENT = 1

local robots = pool.connect { with = { ids = "hex" }, nodes = settings.robot_nodes }
---@type table<string, string>, integer
local remembered, count = {}, 0

---Each message replays its puzzle, and many play the same one, so no search is made twice. It may yield.
---@param question string
---@param search fun(): qipai.Game
---@return string saved
local function remember(question, search)
  local saved = remembered[question]
  if not saved then
    saved = search():save()
    if count == MOST_REMEMBERED then
      remembered, count = {}, 0
    end
    remembered[question], count = saved, count + 1
  end
  return saved
end

---@param grade integer
---@param number integer
---@return string saved
local function start_of(grade, number)
  return remember(("%d-%d"):format(grade, number), function()
    local players = number % THREE_HANDS_EVERY == 0 and 3 or 2
    return ddz.game { puzzle = robots.puzzle { seed = number, difficulty = grade, players = players } }
  end)
end

---The game once the opponents have answered, each with the move that wins or resists best.
---@param game qipai.Game
---@return string saved
local function after_replies(game)
  return remember(game:save(), function()
    while game:turn() and game:turn() ~= CLIENT do
      local turn = assert(game:turn())
      assert(game:act(turn, robots.robot(game, turn)))
    end
    return game
  end)
end

---Returns the game, or nil, a code and a message.
---@param api table
---@param saved string
---@param plays any[] From a client.
local function replay(api, saved, plays)
  for _, cards in ipairs(plays) do
    local game = api.load(saved)
    local is_well_formed, accepted, code, reason = pcall(game.play, game, CLIENT, cards)
    if not is_well_formed then
      return nil, "bad_message", accepted
    elseif not accepted then
      return nil, code, reason
    end
    saved = after_replies(game)
  end
  return api.load(saved)
end

local function is_from_1_to(most, value)
  return math.type(value) == "integer" and value >= 1 and value <= most
end

local function is_list_of_lists(value)
  if type(value) ~= "table" then
    return false
  end
  for at, item in pairs(value) do
    if math.type(at) ~= "integer" or type(item) ~= "table" then
      return false
    end
  end
  return true
end

---@param api table
---@param game qipai.Game
local function players_of(api, game)
  local players = {}
  for player, known in ipairs(game:view(CLIENT).players) do
    players[player] = { hand = known.hand }
  end
  for _, event in ipairs(game:events(CLIENT)) do
    if event.type == "play" then
      players[event.player].latest = moves.of_play(event, api)
    end
  end
  return players
end

---Answers a `puzzle` message. It yields.
---@type Command
return function(client, message)
  local date, api = os.date "*t", APIS[client.language]
  local today = 10000 * date.year + 100 * date.month + date.day
  local grade, number, plays = message.grade, message.number, message.plays
  if grade == nil and number == nil then
    grade, number = DAILY_GRADE, today
  end
  if not (is_from_1_to(GRADES, grade) and is_from_1_to(LAST_NUMBER, number)) then
    return nil, "bad_message", ("grade is from 1 to %d, and number from 1 to %d"):format(GRADES, LAST_NUMBER)
  elseif not is_list_of_lists(plays) then
    return nil, "bad_message", "plays must be an array of arrays of cards"
  end
  local game, code, reason = replay(api, start_of(grade, number), plays)
  if not game then
    return nil, code, reason
  end
  local answer = { type = "puzzle", grade = grade, number = number, plays = plays }
  answer.daily = grade == DAILY_GRADE and number == today or nil
  answer.players, answer.can_pass = players_of(api, game), #game:choices(CLIENT) > 0
  if not game:turn() then
    answer.won = game:result().won[CLIENT]
  elseif message.hint == true then
    local best = robots.analyse(game:view(CLIENT))[1]
    answer.hint = best.win > 0 and best.cards
  end
  client:send(answer)
  return true
end
