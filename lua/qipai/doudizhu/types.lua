---@meta
-- The data that `qipai.doudizhu` takes and returns, for the Lua language server. Nothing loads this file.

--- Cards as a result: ascending text, or the caller's own ids. A pass is empty.
---@alias qipai.Play string|integer[]
--- Cards as an argument.
---@alias qipai.Cards string|integer[]|qipai.Hand
--- The play to beat: its cards, or the reading that was declared.
---@alias qipai.Last qipai.Cards|qipai.Group
--- 3 to 10, J 11, Q 12, K 13, A 14, 2 15, black joker 16, red joker 17.
---@alias qipai.Rank integer
--- From 1 to the number of players.
---@alias qipai.Player integer
---@alias qipai.Seat "landlord"|"down"|"across"|"up"
---@alias qipai.Variant "standard"|"wild"|"double_wild"|"two_players"|"four_players"
--- Which play some cards are meant as: a group or, in a variant, the face that they show.
--- Every field of the group must be true of them.
---@alias qipai.Reading qipai.Group|qipai.Cards
---@alias qipai.IdPreset "rank"|"classic"|"botzone"|"openspiel"|"douzero"|"ace_first"|"hex"
--- How well the deck is mixed: from 1, which is true, down to 0. False is a third: no shuffle, rich in bombs.
---@alias qipai.Shuffle boolean|number
---@alias qipai.Phase "bidding"|"doubling"|"playing"|"over"

---@alias qipai.Kind
---| "single" | "pair" | "trio" | "trio_single" | "trio_pair" | "straight" | "pair_chain" | "plane"
---| "plane_singles" | "plane_pairs" | "four_singles" | "four_pairs" | "bomb" | "rocket"
---| "chain_bomb" | "pass"

---@alias qipai.Code
---| "bad_card" | "not_held" | "not_a_group" | "different_shape" | "too_low" | "must_lead"
---| "game_over" | "wrong_phase" | "not_your_turn" | "bad_bid" | "bid_too_low" | "budget"
---| "must_bid" | "bad_double" | "cannot_show" | "bomb_limit"

--- Which plays are legal. A preset, switches or both as text, such as `"douzero,no_four_two"`; or
--- switches to lay over the rules in force.
---@alias qipai.Rules "tournament"|"douzero"|string|qipai.Switches

---@class qipai.Habits
---@field ids? qipai.IdPreset|table<integer, string|qipai.Rank>
---@field letters? table<string, string|qipai.Rank> More spellings, such as `{ X = "B", D = "R" }`.
---@field variant? qipai.Variant
---@field wild? qipai.Cards One card for each wild rank: for bare cards, and for games.
---@field rules? qipai.Rules
---@field language? "en"|"zh" That of refusals, `describe` and the labels of factors.
---@field weights? string The path of a weight file for the robots.

---@class qipai.Switches
---@field distinct_kickers? boolean No two kickers share a rank.
---@field rocket_kickers? boolean Both jokers may be kickers of one play.
---@field body_kickers? boolean The fourth card of a plane's rank may be its kicker; with two decks, a pair.
---@field bomb_kickers? boolean Sets both of the next two.
---@field bomb_single_kickers? boolean Four of a rank may be four single kickers.
---@field bomb_pair_kickers? boolean Four of a rank may be two pair kickers.
---@field adjacent_trio_kickers? boolean A trio next to a plane may be three of its kickers.
---@field bare_trio_last_only? boolean A trio with no kicker must be the player's last cards.
---@field no_trio_single? boolean
---@field no_trio_pair? boolean
---@field no_four_two? boolean
---@field chain_bombs? boolean Consecutive fours (连炸) beat every bomb and the rocket.
---@field long_bombs? boolean With one wild rank, a bomb may have five to eight cards.
---@field bomb_limit? boolean With four players, a peasant's bid limits the bombs that they may play.
---@field rocket_limit? integer|false Bombs of more cards than this beat the rocket.

--- One reading of some cards.
---@class qipai.Group
---@field kind qipai.Kind
---@field rank qipai.Rank The top of the body.
---@field length? integer The number of ranks in the body. As an argument, only a chain needs it.
---@field size? integer The number of cards; in every result.
---@field value? integer The classic value; in every result.
---@field face? string With wild cards, the play as it looks once each shows what it stands for.
---@field grade? "soft"|"hard"|"mixed"|"pure" With wild cards, what a bomb is made of.

---@class qipai.Played: qipai.Group
---@field cards qipai.Play The cards that left the hand.

---@class qipai.Declared: qipai.Group
---@field index integer The place of the play in `history`.

---@class qipai.SplitOptions
---@field by? "score"|"plays"

---@class qipai.Split
---@field plays qipai.Play[]
---@field value integer The sum of the plays' values.
---@field score integer `value` less 7 for each play.

---@class qipai.Puzzle
---@field hands qipai.Cards[] Two or three; the first is the landlord's.
---@field turn? integer The hand to move; 1 by default.
---@field last? qipai.Last
---@field last_by? integer The hand that played `last`; by default the one before `turn`.
---@field budget? integer The most positions to search.
---@field one_play? boolean Stop at one winning play, which can take far less.
---@field line? qipai.Play[] Ignored, so that a result of `puzzle` can be given as it is.
---@field difficulty? integer The same.

---@class qipai.PuzzleOptions
---@field seed? integer It gives the same puzzle in every release. A fresh one by default.
---@field difficulty? integer From 1 to 5; 3 by default.
---@field players? integer 2, the default, or 3.

---@class qipai.GradedPuzzle
---@field hands qipai.Cards[] Hand 1 leads and wins.
---@field line qipai.Play[] Every play and pass to the end, against the best defence.
---@field difficulty integer

---@class qipai.Solution
---@field win boolean Whether the side to move wins.
---@field plays qipai.Play[] Every winning play, or with `one_play` one.
---@field best qipai.Play A winning move or, in a lost position, the one that resists best.
---@field nodes integer The positions searched.

---@class qipai.Boldness One for each kind of call, from -1, never, to 1. Each is 0 if left out.
---@field bid? number Bids and robs.
---@field double? number
---@field show? number

---@class qipai.RobotOptions
---@field level? "classic"|"easy"|"normal"|"strong"|"master"|"idle"
---@field skill? number From 0, a beginner, to 1, `strong`. It takes the place of `level`.
---@field boldness? number|qipai.Boldness From -1 to 1: how readily it bids, robs, doubles and shows.
---@field persona? integer Any integer, such as the robot's account id. It gives a lasting character.
---@field goal? "win"|"score"
---@field seed? integer
---@field budget? integer How long `master` searches. Its deals and its time grow in step.

---@class qipai.BidOptions: qipai.RobotOptions
---@field style? "points"|"rob"|"call"
---@field bids? integer[]|boolean[] The bids so far, in order.
---@field wild? qipai.Cards In "double_wild", the rank that is shown before the bidding.

---@class qipai.DoubleOptions: qipai.RobotOptions
---@field seat? qipai.Seat By default the landlord if the hand has the bottom cards, else "down".
---@field bottom? qipai.Cards

--- What one seat knows: a history, or as much of a snapshot as the server keeps.
---@class qipai.View: qipai.RobotOptions
---@field hand qipai.Cards
---@field bottom? qipai.Cards
---@field history? (qipai.Cards|qipai.Played)[] Every play and pass from the landlord's first lead.
---@field declared? qipai.Declared[] The readings of those plays that have several.
---@field seat? qipai.Seat
---@field last? qipai.Last
---@field last_group? qipai.Reading The reading of `last`. Alone, a group is the play to beat.
---@field last_by? qipai.Seat
---@field left? table<qipai.Seat, integer> How many cards each seat holds.
---@field played? qipai.Cards The cards gone.
---@field variant? qipai.Variant By default the API's.
---@field wild? qipai.Cards The wild ranks known so far, in the order drawn.
---@field out_at? integer With two players, the peasant wins on having at most so many cards.
---@field bombs_left? table<qipai.Seat, integer> Under `bomb_limit`, for each seat that has a limit.
---@field shuffle? qipai.Shuffle How the room mixes its deck, if that is known.
---@field puzzle? boolean In the referee's view of a puzzle, whose hands are all shown.
---@field rules? qipai.Rules By default those of the API.
---@field phase? qipai.Phase

---@class qipai.Candidate
---@field cards qipai.Play
---@field group? qipai.Group With wild cards, its reading.
---@field win number The chance that this seat's side wins after it.
---@field score number The side's expected result, in units of the present stake.
---@field sure boolean Whether it wins wherever the unseen cards are.
---@field samples integer How many times it was played out; 0 without search.

---@class qipai.Count
---@field cards string The unseen cards.
---@field unseen table<qipai.Rank, integer> How many of each rank are unseen.
---@field bombs qipai.Rank[] The ranks of which another seat may hold four.
---@field rocket boolean Whether another seat may hold all the jokers.
---@field chain_bombs? qipai.Group[] Under that switch, those that another seat may hold, weakest first.
---@field seats table<qipai.Seat, qipai.Holding> The other seats.

---@class qipai.Holding
---@field left integer
---@field expected table<qipai.Rank, number> The mean number of cards held of each rank.
---@field at_least table<qipai.Rank, number[]> By rank, the chances of at least 1 to 4 cards, or 1 to 8.
---@field rocket number The chance of holding all the jokers.
