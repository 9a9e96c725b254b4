//! Duplicate matches: each deal is played from both sides, so that its luck cancels.

mod auction;
mod baseline;
mod duplicate;
mod entrant;
mod faults;
mod play;
mod tally;
mod whole_games;

pub use baseline::Baseline;
pub use duplicate::Match;
pub use entrant::Entrant;
pub use faults::{Fault, FaultCount, Faults, Watcher};
pub use tally::{Estimate, Results, Tally};
