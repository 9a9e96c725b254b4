//! A network that values moves as each of some simulated cheats would, who see every hand and go by a rule of thumb.
//!
//! It also tells how like a true deal each imagined one is. `train::seers` teaches it.

mod counts;
mod inputs;
mod network;
mod playout;
mod sorted_hand;

pub use inputs::ComparedMoves;
#[cfg(feature = "train")]
pub use inputs::ask_seers;
#[cfg(feature = "train")]
pub use network::{LAYOUT, LEAST_LIKELIHOOD, REALISM};
pub use network::{SEERS, surprises_by_seer};
