//! Ranks, hands, and the ways that people and servers write them.

mod ambiguous;
mod card;
mod deck;
mod hand;
mod ids;
mod rank;
mod supply;
mod text;

pub use card::{Card, Cards};
pub use deck::Deck;
pub use hand::Hand;
pub use ids::{IdError, Ids};
pub use rank::{Rank, RankSet};
pub use supply::{Supply, Surplus};
pub use text::{Letters, TextError, narrow};
