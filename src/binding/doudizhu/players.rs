//! Players' numbers as arguments, and in messages.

use crate::binding::arg::Arg;
use crate::binding::error::Result;
use crate::doudizhu::cards::Deck;
use crate::doudizhu::referee::Player;

pub fn player(deck: Deck, arg: &Arg) -> Result<Player> {
    let player = arg.as_integer().and_then(|number| deck.player(number));
    player.ok_or_else(|| arg.expected(player_numbers(deck)))
}

/// The numbers that [`player`] takes, in words.
pub fn player_numbers(deck: Deck) -> &'static str {
    match deck {
        Deck::Short => "1 or 2",
        Deck::One => "1, 2 or 3",
        Deck::Two => "1, 2, 3 or 4",
    }
}

/// How many players there are, in words.
pub fn how_many(deck: Deck) -> &'static str {
    match deck {
        Deck::Short => "two",
        Deck::One => "three",
        Deck::Two => "four",
    }
}
