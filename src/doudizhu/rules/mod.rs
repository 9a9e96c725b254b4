//! What may be played, and on what.

mod check;
mod classify;
mod generate;
mod group;
mod kickers;
mod kind;
mod play;
mod switches;

pub use check::IllegalPlay;
pub use classify::Readings;
pub use group::Group;
pub use kind::Kind;
pub use play::Play;
pub use switches::{Rules, Switch, UnknownRule};
