---@meta
-- The native functions of `qipai.doudizhu`, for the Lua language server. Nothing loads this file.
-- luacheck: no unused

---@class qipai.doudizhu
local ddz = {}

--- This whole API, bound to a server's habits. It inherits those that are not given.
---@param options? qipai.Habits
---@return qipai.doudizhu
function ddz.with(options) end

--- The first reading of the cards, or a refusal.
---@param cards qipai.Cards
---@return qipai.Group? group
---@return qipai.Code? code
---@return string? message
function ddz.classify(cards) end

--- What players call the play, in the API's language; or a refusal.
---@param cards qipai.Cards|qipai.Group
---@return string? name
---@return qipai.Code? code
---@return string? message
function ddz.describe(cards) end

--- Every group that the cards can be.
---@param cards qipai.Cards
---@return qipai.Group[]
function ddz.readings(cards) end

--- Whether the cards may be played on `last`.
---@param cards qipai.Cards|qipai.Group
---@param last? qipai.Last
---@return boolean
function ddz.beats(cards, last) end

--- Judges the cards that a player offers.
---@param hand qipai.Cards
---@param cards qipai.Cards
---@param last? qipai.Last
---@param declared? qipai.Reading
---@return qipai.Group? group
---@return qipai.Code? code
---@return string? message
function ddz.check(hand, cards, last, declared) end

--- Every legal play once, without the pass.
---@param hand qipai.Cards
---@param last? qipai.Last
---@return qipai.Play[]
function ddz.moves(hand, last) end

--- The plays for a hint button: best first, bombs last.
---@param hand qipai.Cards|qipai.View
---@param last? qipai.Last
---@return qipai.Play[]
---@overload fun(view: qipai.View, options?: qipai.RobotOptions): qipai.Play[]
function ddz.hints(hand, last) end

--- The classic bot's valuation.
---@param hand qipai.Cards
---@return integer sum
---@return integer rounds
function ddz.value(hand) end

--- The best way to split the hand into plays.
---@param hand qipai.Cards
---@param options? qipai.SplitOptions
---@return qipai.Split
function ddz.split(hand, options) end

--- A robot's bid for a hand as dealt: points, or whether to call or rob.
---@param hand qipai.Cards
---@param options? qipai.BidOptions
---@return integer|boolean
function ddz.bid(hand, options) end

--- Whether a robot doubles.
---@param hand qipai.Cards
---@param options? qipai.DoubleOptions
---@return boolean
function ddz.double(hand, options) end

--- Checks cards once, to keep.
---@param cards qipai.Cards
---@return qipai.Hand
function ddz.hand(cards) end

--- A robot's play or pass, which is always legal.
---@param view qipai.View
---@param options? qipai.RobotOptions
---@return qipai.Play
---@return qipai.Group? reading Only with wild cards, and only for a play.
function ddz.choose(view, options) end

--- The plays that a robot weighs, best first.
---@param view qipai.View
---@param options? qipai.RobotOptions
---@return qipai.Candidate[]
function ddz.analyse(view, options) end

--- A robot's action in any phase, for `game:act`.
---@param view qipai.GameView
---@param options? qipai.RobotOptions
---@return qipai.Action
---@return qipai.Group? reading Only with wild cards, and only for a play.
function ddz.act(view, options) end

--- The card counter.
---@param view qipai.View
---@return qipai.Count
function ddz.count(view) end

--- Solves an endgame with open hands, or refuses when the budget runs out.
---@param puzzle qipai.Puzzle
---@param options? { budget: integer? }
---@return qipai.Solution? solution
---@return qipai.Code? code
---@return string? message
function ddz.solve(puzzle, options) end

--- An endgame in which hand 1 leads and wins, by exactly one move at each of its turns.
---@param options? qipai.PuzzleOptions
---@return qipai.GradedPuzzle
function ddz.puzzle(options) end

--- A fresh secret for one deal, and its commitment: the SHA-256 of that text, in lower-case hex.
---@return string key
---@return string commitment
function ddz.key() end

--- Deals without starting a game.
---@param options? qipai.DealOptions
---@return qipai.Deal
function ddz.deal(options) end

--- For each player, the chance of winning as the landlord if all play like `strong`.
---@param deal qipai.Deal
---@return number[]
function ddz.rate(deal) end

--- Deals a game.
---@param options? qipai.GameOptions
---@return qipai.Game
function ddz.game(options) end

--- The game that `game:save` wrote.
---@param saved string
---@return qipai.Game
function ddz.load(saved) end

--- Each play and pass so far beside the robot's best, judged from what its player could see.
---@param game qipai.Game|string A game, or what `game:save` wrote.
---@param options? qipai.ReviewOptions
---@return qipai.Review
function ddz.review(game, options) end

--- An audit, which rates accounts and looks for cheats among them.
---@param saved? string What `audit:save` wrote. Without it, the audit is empty.
---@return qipai.Audit
function ddz.audit(saved) end

return ddz
