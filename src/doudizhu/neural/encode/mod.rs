//! From cards to the networks' binary inputs. Training and play share this one encoding, and
//! version 1 of the weight file depends on every index in it.

mod blocks;
mod history;
mod odds;
mod open;
mod quick_split;
mod seen;
mod shape;

pub use blocks::Inputs;
pub use history::HistorySummary;
#[cfg(feature = "train")]
pub use odds::hypergeometric;
pub use open::{CRITIC_INPUTS, OpenEncoder};
pub use quick_split::QuickSplitter;
pub use seen::{ACTOR_INPUTS, JUDGE_INPUTS, Sight, SightEncoder};
