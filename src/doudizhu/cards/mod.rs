//! Ranks, hands, and the ways that people and servers write them.

mod hand;
mod rank;
mod text;

pub use hand::Hand;
pub use rank::{Rank, RankSet};
