//! Mahjong tile guessing (麻将猜猜猜), a two-player Da Vinci Code: the contest's game, and exact
//! odds from one player's view.

mod contest;
mod game;
mod odds;
mod tile;
mod view;

pub use game::{Deal, DealError, Outcome, Player, Strategy, Turn};
pub use odds::{Guess, Odds};
pub use tile::{Face, Suit, TextError, Tile, Tiles};
pub use view::{Slot, View, ViewError};
