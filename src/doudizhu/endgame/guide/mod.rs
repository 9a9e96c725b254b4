//! A network of 15 KB that tells the search for large positions where to look first. It changes how
//! long a search takes, never its answer.

mod features;
mod network;
#[cfg(feature = "train")]
mod training;

pub(super) use network::SearchGuide;
#[cfg(feature = "train")]
pub use training::train_guide;
