//! What can be inferred about the cards that a seat has not seen.

mod clumping;
mod count;
mod odds;
mod piles;
mod sampler;

pub use clumping::chance_of_clumps;
pub use count::{Count, Holding, count};
pub use sampler::{DealSampler, imagine};
