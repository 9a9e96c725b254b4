//! Probabilities as exact counts of deals.

use super::cards::{Cards, FULL_HAND};

/// An exact probability.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    /// The deals that succeed.
    pub count: u64,
    /// All the deals, each as likely as the next.
    pub total: u64,
}

impl Chance {
    /// The nearest float.
    pub fn probability(self) -> f64 {
        self.count as f64 / self.total as f64
    }
}

/// The ways to choose `some` of `all` cards, for at most a hand out of a deck.
pub(super) fn choose(all: usize, some: usize) -> u64 {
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
