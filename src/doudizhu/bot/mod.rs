//! The robots. Each is given what one player may know, and nothing else of the game.

mod analysis;
mod bidding;
mod calls;
mod doubling;
mod hidden;
mod hints;
mod levels;
mod manners;
mod master;
mod mistakes;
mod options;
mod prepared;
mod ranking;
mod rivals;
mod robot;
mod second_look;
mod skill;
mod stakes;
mod sure;
mod variant;

pub use analysis::Candidate;
pub use hidden::{Count, Holding};
pub use options::{Level, Options};
pub use robot::Robot;
use robot::with_policy;
pub use skill::{pick_with_skill, readiness};

pub use super::game::Goal;
