//! The robot's small networks: their inputs, their arithmetic and their file.
//!
//! The *actor* scores the moves of one seat's view. The *judge* says, from the same view, who is
//! likely to win and where the unseen cards lie. The *critic* values a position with every hand
//! open: it teaches the actor, and values the imagined deals of a search. The *bidder* values the
//! choices before the first lead.

mod actor;
mod bidder;
pub(crate) mod choice;
mod critic;
pub(crate) mod encode;
mod judge;
pub(crate) mod kernel;
pub(crate) mod network;
#[cfg(test)]
mod pinned;
pub(crate) mod policy;
mod shortlist;
mod store;
pub(crate) mod terms;
pub(crate) mod value;
pub(crate) mod variant;
pub(crate) mod weights;

#[cfg(feature = "train")]
pub(crate) use actor::Actor;
pub(crate) use actor::softmax;
pub(crate) use bidder::Bidder;
pub(crate) use choice::Choice;
pub(crate) use critic::Critic;
pub(crate) use judge::{Judge, Outlook};
pub use kernel::Kernel;
pub(crate) use policy::Policy;
pub(crate) use shortlist::shortlist;
pub(crate) use terms::Terms;
pub(crate) use value::Value;
pub use weights::{Weights, WeightsError};
