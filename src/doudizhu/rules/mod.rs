//! What may be played, and on what.

mod bomb_class;
mod bombs;
mod check;
mod classify;
mod generate;
mod generate_wild;
mod group;
mod kickers;
mod kind;
mod play;
mod rules_text;
mod switches;
mod variant;
mod wild;

pub use bomb_class::{BombClass, Grade};
pub use check::IllegalPlay;
pub use classify::Readings;
pub use group::Group;
pub use kind::Kind;
pub use play::Play;
pub use switches::{Rules, RulesError, Switch};
pub use variant::Variant;
