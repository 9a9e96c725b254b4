//! The play of the cards: seats, what lies open on the table, and what one seat knows.

mod bottom;
mod goal;
mod history;
mod position;
mod seat;
mod snapshot;
mod table;
mod view;
mod view_error;

pub use bottom::BOTTOM_SIZE;
pub use goal::Goal;
pub use history::Turn;
pub use position::{Position, SeatedDeal};
pub use seat::Seat;
pub use snapshot::Snapshot;
pub use table::{Table, Trick};
pub use view::View;
pub use view_error::{TurnFault, ViewError};
