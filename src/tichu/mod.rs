//! Tichu: the Grand Tichu call of UVa 12806, and exact odds of what a deal will bring.

mod cards;
mod chance;
mod grand;
mod odds;
mod pattern;
mod question;

pub use cards::{Cards, CardsError, FULL_HAND};
pub use chance::Chance;
pub use grand::{Grand, HandSizeError};
pub use pattern::{Pattern, PatternError};
pub use question::{OddsError, Question};
