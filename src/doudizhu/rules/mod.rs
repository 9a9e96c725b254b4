//! What may be played, and on what.

mod bomb_class;
mod bombs;
mod check;
mod claim;
mod classify;
mod generate;
mod generate_wild;
mod group;
mod idle;
mod kickers;
mod kind;
mod play;
mod rule_set;
mod rules_error;
mod rules_text;
mod switch;
mod variant;
mod wild;

pub use bomb_class::{BombClass, Grade};
pub use check::IllegalPlay;
pub use claim::Claim;
pub use classify::Readings;
pub use group::Group;
pub use kind::Kind;
pub use play::Play;
pub use rule_set::Rules;
pub use rules_error::RulesError;
pub use switch::Switch;
pub use variant::Variant;
