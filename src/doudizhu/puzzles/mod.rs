//! Endgame puzzles without end, in five grades.
//!
//! A seed gives the same puzzle in every release. So this module uses only integers, and asks the
//! search nothing but who wins. The tests pin its results.

mod climb;
mod compose;
mod draft;
mod grade;
mod hardness;
mod line;
mod order;
mod sound;

pub use compose::{GradedPuzzle, compose};
pub use hardness::Hardness;
pub use order::{PuzzleError, PuzzleOrder};
