--- Chen, who moves first, or Lu.
---@alias qipai.mahjong.Player "C"|"L"

---@class qipai.mahjong.Game
---@field chen string Chen's hand, such as `"9B8B"`
---@field lu string Lu's hand
---@field pile? string the pile, from the top
---@field by_odds? qipai.mahjong.Player|"both" who guesses by the exact odds instead of the contest's rule

---@class qipai.mahjong.Turn
---@field player qipai.mahjong.Player
---@field drew? string the tile drawn, while the pile lasted
---@field place integer the place guessed at, in the opponent's row as it then stood
---@field could_be string what the guesser thought that it could be
---@field target string what it was
---@field guess string the tile named
---@field hit boolean
---@field opened? string the tile that turned open

---@class qipai.mahjong.Outcome
---@field winner qipai.mahjong.Player
---@field hidden integer how many of the winner's tiles are still hidden
---@field turns qipai.mahjong.Turn[]

--- One place in the opponent's row.
---@class qipai.mahjong.Slot
---@field tile string an open tile, or the suit alone of a hidden one
---@field missed? string the wrong guesses made at it
---@field drawn_after? integer how many guesses the opponent had made when they drew it; 0 by default

---@class qipai.mahjong.View
---@field hand string the player's own tiles, hidden and open
---@field row string|(string|qipai.mahjong.Slot)[] the opponent's row, ascending, such as `"T 3W B T"`
---@field named? string the opponent's guesses, in order
---@field bluff? boolean whether the opponent may name a tile that they hold

---@class qipai.mahjong.Guess
---@field place integer
---@field tile string
---@field count integer the rows in which the guess is right
---@field chance number

---@class qipai.mahjong.Odds
---@field total integer the rows that fit the view
---@field places qipai.mahjong.Guess[][] what each place could be, ascending; empty for an open place

--- Mahjong tile guessing (麻将猜猜猜). A tile is a rank from 1 to 9, then `W`, `T` or `B`.
---@class qipai.mahjong
--- Plays a deal out.
---@field play fun(game: qipai.mahjong.Game): qipai.mahjong.Outcome
--- The exact odds of every hidden tile.
---@field odds fun(view: qipai.mahjong.View): qipai.mahjong.Odds
--- The likeliest guess.
---@field guess fun(view: qipai.mahjong.View): qipai.mahjong.Guess

---@type qipai.mahjong
local mahjong = require("qipai.core").mahjong()

return mahjong
