//! The play of the cards: seats, what lies open on the table, and what one seat knows.

mod before_bottom;
mod bid;
mod bottom;
mod bottom_bonus;
mod goal;
mod handicap;
mod history;
mod opening;
mod payout;
mod position;
mod puzzle;
mod seat;
mod shuffle;
mod snapshot;
mod stake;
mod table;
mod view;
mod view_error;

pub use bid::Bid;
pub use bottom::BOTTOM_SIZE;
pub use bottom_bonus::BottomBonus;
pub use goal::Goal;
pub use handicap::Handicap;
pub use history::Turn;
pub use opening::Opening;
pub use payout::{BombTally, Payout, PossibleBombs};
pub use position::{Position, SeatedDeal, VariantPosition};
pub use puzzle::OpenHandsError;
pub use seat::{BySeat, Seat, by_seat};
pub use shuffle::{Shuffle, ShuffleSteps};
pub use snapshot::SnapshotView;
pub use stake::{Combine, Factor, Reason, Scoring};
pub use table::{Table, Trick};
pub use view::View;
pub use view_error::{TurnFault, ViewError};
