//! What may be played, and on what.

mod check;
mod classify;
mod generate;
mod group;
mod kickers;
mod switches;

pub use check::IllegalPlay;
pub use classify::Readings;
pub use group::{Group, Kind, Play};
pub use switches::{Rules, Switch, UnknownRule};
