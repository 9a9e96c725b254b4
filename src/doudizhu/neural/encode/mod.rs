//! From cards to the networks' binary inputs. Training and play share this one encoding, and weight
//! files depend on every index in it. Encoding 2 keeps the inputs of encoding 1, and appends more.

mod answers;
mod before_lead;
mod believed;
mod blocks;
mod history;
#[cfg(test)]
mod layout_check;
mod odds;
mod open;
mod public;
mod quick_split;
mod seen;
mod shape;
mod sight;

pub use answers::AnswerChances;
pub use before_lead::{CALL_INPUTS, Call, CallSight, RoomSummary};
pub use believed::{BELIEVED_INPUTS, BeliefEncoder, Beliefs};
pub(crate) use blocks::blocks;
pub use blocks::{Axis, Block, FAMILIES, Inputs, family};
pub use history::{HistorySummary, SeatHistory};
#[cfg(feature = "train")]
pub use odds::hypergeometric;
pub use open::{OPEN_INPUTS, OpenEncoder};
pub use public::{TERMS_INPUTS, TermsEncoder};
pub use quick_split::QuickSplitter;
pub use seen::{MOVE_INPUTS, OUTLOOK_INPUTS, SightEncoder};
pub use sight::Sight;
