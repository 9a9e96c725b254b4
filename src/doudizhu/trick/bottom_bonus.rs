//! 底牌翻倍: what the three bottom cards multiply the stake by.

use serde::{Deserialize, Serialize};

use super::BOTTOM_SIZE;
use crate::doudizhu::cards::{Cards, Rank, RankSet};

/// A factor for each pattern; the best one counts. Its fields' names are part of the saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BottomBonus {
    /// Both jokers.
    pub rocket: u64,
    /// One joker.
    pub joker: u64,
    /// Three of a rank.
    pub trio: u64,
    /// Three consecutive ranks from the three to the ace.
    pub run: u64,
    /// One suit.
    pub flush: u64,
    /// Exactly two of a rank.
    pub pair: u64,
    /// Two or more cards from the jack to the two.
    pub high: u64,
    /// No card above the ten.
    pub low: u64,
}

impl Default for BottomBonus {
    fn default() -> Self {
        Self::NONE
    }
}

impl BottomBonus {
    /// The bottom never counts.
    pub const NONE: Self =
        Self { rocket: 1, joker: 1, trio: 1, run: 1, flush: 1, pair: 1, high: 1, low: 1 };
    /// The bonuses of most rooms that have any.
    pub const USUAL: Self = Self { rocket: 4, joker: 2, trio: 4, run: 3, flush: 2, ..Self::NONE };

    /// The best factor that `bottom` earns. A flush needs a deal that `has_suits`.
    pub fn earned_by(&self, bottom: Cards, has_suits: bool) -> u64 {
        let ranks = bottom.ranks();
        let jokers = ranks.only(RankSet::JOKERS).len();
        let above_ten = ranks.only(RankSet::above(Rank::TEN)).len();
        let first_suit = { bottom }.next().map(|card| card.copy());
        let one_suit = jokers == 0 && { bottom }.all(|card| Some(card.copy()) == first_suit);
        let patterns = [
            (self.rocket, jokers == 2),
            (self.joker, jokers == 1),
            (self.trio, !ranks.exactly(3).is_empty()),
            (self.run, !ranks.ranks().run_tops(BOTTOM_SIZE as u8).is_empty()),
            (self.flush, has_suits && one_suit),
            (self.pair, !ranks.exactly(2).is_empty()),
            (self.high, above_ten - jokers >= 2),
            (self.low, above_ten == 0),
        ];
        patterns.into_iter().filter_map(|(factor, fits)| fits.then_some(factor)).max().unwrap_or(1)
    }

    pub(super) fn factors(&self) -> [u64; 8] {
        let Self { rocket, joker, trio, run, flush, pair, high, low } = *self;
        [rocket, joker, trio, run, flush, pair, high, low]
    }
}
