//! The networks of every variant but the standard game. They share one encoding, number 3, which
//! has room for four seats, two decks and wild cards. Weight files depend on every index in it.

mod actor;
mod bidder;
mod bombs;
mod critic;
mod judge;
#[cfg(test)]
mod layout_check;
mod moves;
mod plan;
mod seen;
mod shape;
mod sight;
mod workspace;

pub use actor::Actor;
pub use bidder::Bidder;
pub use bombs::{stake_factor, strongest_bomb};
pub use critic::Critic;
pub use judge::Judge;
pub use moves::{cheapest_plays, shortlist};
pub use plan::Planner;
pub use sight::{History, Said, Sight};
pub use workspace::Workspace;
