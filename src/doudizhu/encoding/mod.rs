//! How the networks read a game: from cards to binary inputs, and from outputs back to values.
//!
//! Weight files depend on every input of an encoding, and on its shortlist of moves. A new encoding
//! keeps the inputs of an old one and appends its own, so that old files need no code of their own.

mod beliefs;
pub(crate) mod blocks;
mod calls;
mod factors;
mod history;
mod interface;
mod mixing;
mod opening;
#[cfg(test)]
mod pinned;
mod registry;
mod seat_view;
pub(crate) mod stakes;
pub(crate) mod standard;
mod store;
mod value;
pub(crate) mod variants;
mod weights;

pub(crate) use beliefs::Beliefs;
pub use calls::Call;
#[cfg(feature = "train")]
pub(crate) use calls::exposure;
pub(crate) use calls::{Alternative, alternatives, most_at_stake};
pub(crate) use history::HistorySummary;
pub(crate) use interface::{ByCount, Encoding, JUDGE_POINTS, JUDGE_WIN, PlanSummary};
pub(crate) use opening::{OpeningSummary, is_clumped};
#[cfg(feature = "train")]
pub(crate) use registry::latest_interfaces;
pub(crate) use registry::{encoding_of, plays_in_order};
pub(crate) use seat_view::SeatView;
pub(crate) use value::{ByGoal, Value};
#[cfg(feature = "train")]
pub(crate) use weights::Progress;
pub use weights::Weights;
