//! What may be played, and on what.

mod check;
mod classify;
mod generate;
mod group;
mod switches;

pub use check::Refusal;
pub use classify::Readings;
pub use group::{Group, Kind, Play};
pub use switches::Rules;
