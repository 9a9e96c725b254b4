//! The calls of Dou Dizhu.

pub mod api;
mod call_options;
pub mod cards;
mod chance;
mod count;
mod deal;
mod events;
pub mod game;
mod given_deal;
mod group;
pub mod hand;
mod opening;
mod options;
mod players;
pub mod puzzle;
mod puzzle_game;
mod question;
mod reading;
pub mod reply;
pub mod report;
pub mod review;
mod robot_choice;
pub mod robots;
mod room;
mod rules;
mod scoring;
pub mod solve;
pub mod variant;
mod view;
pub mod weight_file;

use crate::binding::error::Result;
use crate::binding::host::Value;
use api::Api;
use reply::{Call, Reply};

/// The calls that take cards first, and so are methods of a `Hand` too.
pub const CARD_CALLS: &[Call] = &[
    Call { name: "classify", arity: 1, run: rules::classify },
    Call { name: "describe", arity: 1, run: rules::describe },
    Call { name: "readings", arity: 1, run: rules::readings },
    Call { name: "beats", arity: 2, run: rules::beats },
    Call { name: "check", arity: 4, run: rules::check },
    Call { name: "moves", arity: 2, run: rules::moves },
    Call { name: "hints", arity: 2, run: robots::hints },
    Call { name: "value", arity: 1, run: rules::value },
    Call { name: "split", arity: 2, run: rules::split },
    Call { name: "bid", arity: 2, run: robots::bid },
    Call { name: "double", arity: 2, run: robots::double },
];

pub const OTHER_CALLS: &[Call] = &[
    Call { name: "with", arity: 1, run: with },
    Call { name: "hand", arity: 1, run: hand::new },
    Call { name: "choose", arity: 2, run: robots::choose },
    Call { name: "analyse", arity: 2, run: robots::analyse },
    Call { name: "act", arity: 2, run: robots::act },
    Call { name: "count", arity: 2, run: count::count },
    Call { name: "solve", arity: 2, run: solve::solve },
    Call { name: "puzzle", arity: 1, run: puzzle::puzzle },
    Call { name: "key", arity: 0, run: chance::key },
    Call { name: "deal", arity: 1, run: deal::deal },
    Call { name: "rate", arity: 1, run: deal::rate },
    Call { name: "game", arity: 1, run: game::new },
    Call { name: "load", arity: 1, run: game::load },
    Call { name: "review", arity: 2, run: review::review },
];

fn with(api: &Api, [options, ..]: [Value; 4]) -> Result<Reply> {
    Ok(Reply::Api(api.with(options)?.into()))
}
