//! Small networks: their arithmetic, what they are asked and their file. Nothing here knows a card.
//!
//! A robot has four. The *actor* scores the moves of one seat's view. The *judge* says, from the
//! same view, who is likely to win and where the unseen cards lie. The *critic* values a position
//! with every hand open: it teaches the actor, and values the imagined deals of a search. The
//! *bidder* values the calls before the first lead.

mod by_network;
pub(crate) mod file;
pub(crate) mod kernel;
pub(crate) mod network;
mod query;

pub(crate) use by_network::ByNetwork;
pub use file::WeightsError;
pub use kernel::Kernel;
pub(crate) use network::{Interface, Network, Outputs, Pass, softmax};
pub(crate) use query::{Inputs, Query};
