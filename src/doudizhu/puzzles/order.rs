//! What a caller asks for.

use std::ops::RangeInclusive;

/// Which puzzle to compose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleOrder {
    /// Any number, such as a date.
    pub seed: u64,
    /// One of [`PuzzleOrder::DIFFICULTIES`].
    pub difficulty: usize,
    /// How many hands there are: one of [`PuzzleOrder::PLAYERS`].
    pub players: usize,
}

impl PuzzleOrder {
    /// The grades, easiest first.
    pub const DIFFICULTIES: RangeInclusive<usize> = 1..=5;
    /// Two players, or the landlord against two peasants.
    pub const PLAYERS: RangeInclusive<usize> = 2..=3;

    /// A seed from the operating system.
    pub fn fresh_seed() -> Result<u64, getrandom::Error> {
        getrandom::u64()
    }
}

impl Default for PuzzleOrder {
    fn default() -> Self {
        Self { seed: 0, difficulty: 3, players: 2 }
    }
}

/// Why there is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    /// There is no such grade.
    #[error("difficulty: must be 1 to 5, not {0}")]
    Difficulty(usize),
    /// There are not two or three hands.
    #[error("players: must be 2 or 3, not {0}")]
    Players(usize),
    /// The bound on the work was reached. No seed is known to reach it.
    #[error("seed: no puzzle was found within the bound on the work")]
    NotFound,
}
