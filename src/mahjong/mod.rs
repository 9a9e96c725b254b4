//! Mahjong tile guessing (麻将猜猜猜), a two-player Da Vinci Code: the contest's game, and exact
//! odds from one player's view.

mod choice;
mod contest;
mod game;
mod odds;
mod player;
mod strategy;
mod text;
mod tile;
mod tiles;
mod view;

pub use game::{Deal, DealError, Outcome, Turn};
pub use odds::{Guess, Odds};
pub use player::Player;
pub use strategy::{ByOdds, Strategy};
pub use text::TextError;
pub use tile::{Face, Suit, Tile};
pub use tiles::Tiles;
pub use view::{Slot, View, ViewError};
