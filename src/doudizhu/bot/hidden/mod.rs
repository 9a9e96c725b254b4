//! What can be inferred about the cards that a seat has not seen.

mod belief;
mod count;
mod imagine;

pub use count::{Count, Holding};
pub use imagine::Dealer;
