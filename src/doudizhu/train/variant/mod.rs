//! Self-play in the variants, by the same method as in the standard game.

mod auction;
mod casual;
mod learning;
mod playing;

pub use learning::SelfPlay;
