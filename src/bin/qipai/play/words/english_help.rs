//! The help in English.

use super::help::Help;

pub const HELP: Help = Help {
    rules: "\
Be the first to play all your cards, or as a peasant help your partner to.
Cards, low to high: 3 4 5 6 7 8 9 T J Q K A 2, then the jokers B and R.
Lead a single, a pair, a trio (alone, or with a single or a pair), a straight
of 5 or more, 3 or more pairs in a row, 2 or more trios in a row (likewise), or
a four with two singles or pairs. Follow with a higher play of the same shape.
A bomb (a four alone) beats all those, and the rocket (BR) beats everything.",
    rules_for_four: "\
Be the first to play all your cards, or as a peasant help a partner to.
Two decks, low to high: 3 4 5 6 7 8 9 T J Q K A 2, then the jokers B and R.
Lead a single, a pair, a trio (alone or with a pair), a straight of 5 or more,
3 or more pairs in a row, or 2 or more trios in a row (alone or with a pair
each). Follow with a higher play of the same shape. A bomb (4 to 8 of a rank)
beats all those and any shorter bomb, and the rocket (BBRR) beats everything.",
    wild_cards: "\
Beside other cards, a wild card (marked *) stands for any rank but a joker.
A bomb with wild cards is below one without, and one of wild cards alone above.",
    two_wild_ranks: "One rank is wild from the deal, and another once there is a landlord.",
    two_players: "\
With two players there are no threes or fours, and nine cards are never seen.
The peasant may keep one card for each call and rob, and still goes out.",
    chain_bombs: "In this room, though, a chain bomb (2 or more fours in a row) beats the rocket.",
    long_bombs: "Wild cards can make a bomb of more than four, which beats any shorter one.",
    bomb_limit: "A peasant who bid 2 may play two bombs; one who bid 1 or passed may play one.",
    rocket_limit: ["In this room, though, a bomb of more than ", " cards beats the rocket."],
    only_doublers: "The landlord's redouble counts only against the peasants who doubled.",
    answers: "  33344, 10jqka   play those cards, in any order or letter case
  p, pass         pass
  h, hint         get advice, which Enter then takes
  c, count        see the cards that you have not seen, and who may hold them
  quit            leave",
    declaring: "  3337=3333       play cards, and say what the wild ones stand for",
    anyone_shows: "  show            show your hand at any time before the first lead, for twice the stake",
    showing: "  show            as the landlord, show your hand first for twice the stake",
};
