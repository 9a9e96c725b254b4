//! From cards to the networks' binary inputs. Training and play share this one encoding, and weight
//! files depend on every index in it. Encoding 2 keeps the inputs of encoding 1, and appends more.

mod answers;
mod believed;
mod blocks;
mod history;
#[cfg(test)]
mod layout_check;
mod odds;
mod open;
#[cfg_attr(not(feature = "train"), allow(dead_code))]
mod opening;
mod public;
mod quick_split;
mod seen;
mod shape;
mod sight;

pub use answers::AnswerChances;
pub use believed::{BELIEVED_INPUTS, BeliefEncoder, Beliefs};
pub use blocks::Inputs;
pub use history::HistorySummary;
#[cfg(feature = "train")]
pub use odds::hypergeometric;
pub use open::{OPEN_INPUTS, OpenEncoder};
#[cfg(feature = "train")]
pub use opening::{AuctionStyle, RoomSummary};
pub use opening::{Call, OPENING_INPUTS, Opening};
pub use public::{TERMS_INPUTS, TermsEncoder};
pub use quick_split::QuickSplitter;
pub use seen::{MOVE_INPUTS, OUTLOOK_INPUTS, SightEncoder};
pub use sight::Sight;
