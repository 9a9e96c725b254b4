-- What the lobby offers. A room is the options of `ddz.with` and of `ddz.game`: to add one, add an entry.
local DOUBLING = { factors = { 2, 4 } }

local rooms = {
  {
    id = "standard",
    name = { en = "Classic", zh = "经典场" },
    about = { en = "Call, rob and double", zh = "叫抢地主，加倍明牌" },
    with = {},
    game = { bidding = "rob", doubling = DOUBLING, showing = true },
  },
  {
    id = "no_shuffle",
    name = { en = "No shuffle", zh = "不洗牌" },
    about = { en = "Many bombs, and chain bombs", zh = "炸弹多，还有连炸" },
    with = { rules = { chain_bombs = true } },
    game = { bidding = "rob", doubling = DOUBLING, showing = true, shuffle = false },
  },
  {
    id = "wild",
    name = { en = "Wild cards", zh = "癞子" },
    about = { en = "One rank stands for any", zh = "随机一种牌可以百搭" },
    with = { variant = "wild" },
    game = { bidding = "rob", doubling = DOUBLING, showing = true },
  },
  {
    id = "double_wild",
    name = { en = "Double wild", zh = "天地癞子" },
    about = { en = "Two wild ranks, long bombs", zh = "两种癞子，还有长炸" },
    with = { variant = "double_wild" },
    game = { bidding = "rob", doubling = DOUBLING, showing = true },
  },
  {
    id = "two_players",
    name = { en = "Two players", zh = "二人" },
    about = { en = "Each rob spares the peasant a card", zh = "一对一，抢一次让一张" },
    with = { variant = "two_players" },
    game = { doubling = DOUBLING, showing = true },
  },
  {
    id = "four_players",
    name = { en = "Four players", zh = "四人" },
    about = { en = "Two decks, one against three", zh = "两副牌，一打三" },
    with = { variant = "four_players" },
    game = { bidding = "points" },
  },
}

local skills = {
  { id = "beginner", name = { en = "Beginner", zh = "新手" }, options = { skill = 0 } },
  { id = "casual", name = { en = "Casual", zh = "普通" }, options = { skill = 0.5 } },
  { id = "strong", name = { en = "Strong", zh = "高手" }, options = { skill = 1 } },
  { id = "master", name = { en = "Master", zh = "大师" }, options = { level = "master" } },
}

return { rooms = rooms, skills = skills }
