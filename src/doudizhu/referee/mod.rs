//! The referee of one table: dealing, bidding, doubling, play, the result and saved games.

mod action;
mod auction;
mod deal;
mod game;
mod outcome;
mod player;
mod record;
mod refusal;
mod save;
mod setup;
mod view;

pub use action::{Action, Offer, Phase};
pub use auction::{Bid, Bidding};
pub use deal::{Deal, DealError, Shuffle};
pub use game::Game;
pub use outcome::Outcome;
pub use player::Player;
pub use record::Played;
pub use refusal::Refusal;
pub use save::LoadError;
pub use setup::Setup;
pub use view::PlayerView;
