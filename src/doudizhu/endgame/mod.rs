//! Endgames with open hands, solved exactly.
//!
//! The search asks only who wins. It remembers positions by how their cards compare, so that one
//! answer also settles every position that is better for its winner.

mod best_first;
mod costs;
mod depth_first;
mod error;
mod guide;
mod key;
mod layout;
mod limits;
mod moves;
mod natural;
mod order;
mod puzzle;
mod race;
mod reach;
mod resistance;
mod search;
mod solved;
mod solver;
mod state;

pub use error::SolveError;
#[cfg(feature = "train")]
pub use guide::train_guide;
pub use limits::{DEFAULT_BUDGET, MAX_BUDGET, MAX_TABLE_BYTES};
pub(crate) use natural::{Glance, natural_moves};
pub use puzzle::Puzzle;
pub(crate) use resistance::best_defence;
pub(crate) use search::Search;
pub use solver::{Solution, Solver};
pub(crate) use state::State;

use super::rules::Rules;

/// Solves `puzzle` by visiting at most `budget` positions. Its memory is freed on return.
///
/// ```
/// use qipai::doudizhu::endgame::{DEFAULT_BUDGET, Puzzle, SolveError, solve};
/// use qipai::doudizhu::rules::{Play, Rules};
///
/// let hands = vec!["448999TJJQQAR".parse()?, "336688TAA22B".parse()?];
/// let puzzle = Puzzle { hands, ..Puzzle::default() };
/// let solution = solve(&Rules::TOURNAMENT, &puzzle, DEFAULT_BUDGET)?;
/// assert!(solution.win);
/// assert_eq!(Play::cards_of(solution.plays[0]).to_string(), "8");
/// assert_eq!(solve(&Rules::TOURNAMENT, &puzzle, 100), Err(SolveError::Budget(100)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(rules: &Rules, puzzle: &Puzzle, budget: u64) -> Result<Solution, SolveError> {
    Solver::with_memory(*rules, MAX_TABLE_BYTES).solve(puzzle, budget)
}
