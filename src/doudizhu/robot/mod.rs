//! The robot of every variant. It is given what one player may know, and nothing else of the game.
//!
//! A view becomes a move in `choice`: `ranking` orders the moves, with the help of `sure`,
//! `taste`, `second_look` and `manners`, and then `search` or `mistakes` picks one.

mod analysis;
pub(crate) mod answers;
mod boldness;
pub(crate) mod call_inspection;
mod call_settings;
mod calls;
mod calls_before_bottom;
mod calls_by_judge;
mod calls_by_persona;
mod certain_loss;
mod chances;
mod choice;
mod compared_deals;
mod hidden;
mod hints;
pub(crate) mod inspection;
mod knowledge;
mod manners;
mod mistakes;
pub(crate) mod networks;
mod next_seat;
mod open_hands;
mod openness;
pub(crate) mod opinion;
mod options;
mod persona;
pub(crate) mod plays_saved;
mod prospects;
mod ranked;
mod ranking;
mod rating;
mod richer_win;
mod rivals;
#[expect(clippy::module_inception)]
mod robot;
pub(crate) mod run_out;
mod search;
mod second_look;
mod settings;
mod skill;
pub(crate) mod standing;
mod sure;
mod taste;
mod think_time;
mod threats;
pub mod without_weights;

pub use analysis::Candidate;
pub use boldness::Boldness;
pub use calls::ValuedCall;
pub use hidden::{Count, Holding};
pub use options::{Level, Options};
pub use robot::Robot;
pub use think_time::THINK_TIMES;

pub use super::encoding::Call;
pub use super::trick::Goal;
