//! Tichu: the Grand Tichu call of UVa 12806, and exact odds of what a deal will bring.

mod cards;
mod grand;
mod odds;
mod pattern;

pub use cards::{Cards, CardsError};
pub use grand::{Grand, HandSizeError};
pub use odds::{Chance, OddsError, Question};
pub use pattern::{Pattern, PatternError};

/// How many cards a player holds when the deal is complete.
pub const FULL_HAND: usize = 14;

/// The ways to choose `some` of `all` cards, for at most a hand out of a deck.
fn choose(all: usize, some: usize) -> u64 {
    static PASCAL: [[u64; FULL_HAND + 1]; Cards::DECK + 1] = {
        let mut rows = [[0; FULL_HAND + 1]; Cards::DECK + 1];
        let mut all = 0;
        while all <= Cards::DECK {
            rows[all][0] = 1;
            let mut some = 1;
            while all > 0 && some <= FULL_HAND {
                rows[all][some] = rows[all - 1][some - 1] + rows[all - 1][some];
                some += 1;
            }
            all += 1;
        }
        rows
    };
    PASCAL[all][some]
}
