//! What makes one split better than another.

use strum::{IntoStaticStr, VariantArray};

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
    pub(super) const fn gain(self, value: i32) -> i32 {
        match self {
            Self::Score => 32 * (value - PLAY_COST) - 1,
            Self::Plays => value - 1024,
        }
    }
}
