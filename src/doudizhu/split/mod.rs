//! The exact best way to split a hand into plays.
//!
//! Choosing kickers is what makes this slow, so it is put off. A [`plan`] takes cards from the
//! lowest up and only counts the kickers set aside or owed, which gives a cheap upper bound. The
//! search follows that bound, and asks the rules for real kickers once no card is left.

mod loose;
mod plan;
mod search;

pub(crate) use loose::{links, loose_ranks};
pub use search::Splitter;

use strum::{IntoStaticStr, VariantArray};

use super::cards::Hand;
use super::rules::{Play, Rules};

/// What one more play costs in a score, in points of value.
pub const PLAY_COST: i32 = 7;

/// What a split is best at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum By {
    /// The highest score; among equals, the fewest plays.
    #[default]
    Score,
    /// The fewest plays; among equals, the highest score.
    Plays,
}

impl By {
    /// What a play of `value` adds to the objective, with the tie-break in the low bits.
    const fn gain(self, value: i32) -> i32 {
        match self {
            Self::Score => 32 * (value - PLAY_COST) - 1,
            Self::Plays => value - 1024,
        }
    }
}

/// A hand as plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    /// The plays, lowest body first, but for a bare trio that the rules allow only last.
    pub plays: Vec<Play>,
    /// The sum of their classic values.
    pub value: i32,
    /// The value, less [`PLAY_COST`] for each play.
    pub score: i32,
}

/// The best split of `hand` into plays that `rules` allow.
///
/// # Panics
/// If `hand` has more than [`Hand::MAX_HELD`] cards.
pub fn split(rules: &Rules, hand: Hand, by: By) -> Split {
    Splitter::new(*rules, by).split(hand)
}
