//! The play of the cards: seats, what lies open on the table, and what one seat knows.

mod position;
mod seat;
mod snapshot;
mod table;
mod view;

pub use position::{Position, SeatedDeal};
pub use seat::Seat;
pub use snapshot::Snapshot;
pub use table::{Table, Trick};
pub use view::{Turn, View, ViewError};
