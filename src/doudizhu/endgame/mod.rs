//! Endgames with open hands, solved exactly.
//!
//! The search is depth first and asks only who wins. It remembers positions by how their cards
//! compare, so that one answer also settles every position that is better for its winner.

mod key;
mod memory;
mod moves;
mod opponent;
mod order;
mod puzzle;
mod search;
mod state;
mod verdict;

pub use puzzle::{Puzzle, SolveError};
pub use search::Solver;
use state::State;

use super::rules::{Play, Rules};

/// The budget to use when the caller names none.
pub const DEFAULT_BUDGET: u64 = 5_000_000;
/// The largest budget.
pub const MAX_BUDGET: u64 = 1_000_000_000;
/// The size at which the table of [`solve`] stops growing.
pub const MAX_TABLE_BYTES: usize = 32 << 20;

/// The answer to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Whether the side to move wins against the best defence.
    pub win: bool,
    /// Each lot of cards that wins, in the first reading that does; then the pass, if it wins.
    pub plays: Vec<Option<Play>>,
    /// How many positions were visited.
    pub nodes: u64,
}

/// Solves `puzzle` by visiting at most `budget` positions. Its memory is freed on return.
pub fn solve(rules: &Rules, puzzle: &Puzzle, budget: u64) -> Result<Solution, SolveError> {
    Solver::with_memory(*rules, MAX_TABLE_BYTES).solve(puzzle, budget)
}
