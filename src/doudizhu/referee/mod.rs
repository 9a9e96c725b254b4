//! The referee of one table: dealing, bidding, doubling, play, the result and saved games.

mod action;
mod auction;
mod choices;
mod deal;
mod deal_error;
mod doubling;
mod draw;
mod fixed;
mod game;
mod given_deal;
mod idle;
mod key;
mod outcome;
mod player;
mod purse;
mod puzzle;
mod question;
mod random_deal;
mod record;
mod refusal;
mod replay;
mod save;
mod setup;
mod view;

pub use action::{Action, Offer, Phase};
pub use auction::{TOP_BID, is_too_strong_to_pass};
pub use deal::Deal;
pub use deal_error::DealError;
pub use doubling::{DoubleFactors, Doubling, NO_DOUBLE, PLAIN_DOUBLE};
pub use draw::Draw;
pub use fixed::Fixed;
pub use game::{Game, Waiting};
pub use key::DealKey;
pub use outcome::Outcome;
pub use player::Player;
pub use purse::Purse;
pub use question::{BidQuestion, Question};
pub use record::{Accepted, Entry, Played};
pub use refusal::Refusal;
pub use replay::{Event, Happening};
pub use save::LoadError;
pub use setup::{Bidding, Setup, SetupError};
pub use view::{PlayerView, Viewer};

pub use super::trick::{Bid, Shuffle};
