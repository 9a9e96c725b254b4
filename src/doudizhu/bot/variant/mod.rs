//! The robots of every variant but the standard game. Each of the robot's calls hands over to these.

mod analysis;
mod answers;
mod calls;
mod count;
mod imagine;
mod knowledge;
mod manners;
mod playout;
mod ranking;
mod search;
mod second_look;
mod sure;
