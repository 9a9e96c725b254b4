//! The robot's three small networks: their inputs, their arithmetic and their file.
//!
//! The *actor* scores the moves of one seat's view. The *judge* says, from the same view, who is
//! likely to win and where the unseen cards lie. The *critic* values a position with every hand
//! open: it teaches the actor, and values the imagined deals of a search.

mod actor;
mod critic;
pub(crate) mod encode;
mod judge;
pub(crate) mod kernel;
pub(crate) mod network;
mod policy;
mod shortlist;
pub(crate) mod weights;

pub(crate) use actor::{Actor, softmax};
pub(crate) use critic::{Critic, Value};
pub(crate) use judge::{Judge, Outlook};
pub use kernel::Kernel;
pub(crate) use policy::Policy;
pub(crate) use shortlist::shortlist;
pub use weights::{Weights, WeightsError};
