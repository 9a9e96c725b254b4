//! What a call of the API is, and what it returns.

use super::api::Api;
use super::cards::CardsArg;
use crate::binding::error::Result;
use crate::binding::host::Value;
use crate::binding::plain::Plain;
use crate::doudizhu::referee::Game;

/// A function of the API.
pub struct Call {
    pub name: &'static str,
    /// How many arguments it takes: four at most.
    pub arity: u8,
    pub run: fn(&Api, [Value; 4]) -> Result<Reply>,
}

/// What a call or a method returns.
pub enum Reply {
    One(Plain),
    Two(Plain, Plain),
    /// A robot's cards, and the group that it means them as.
    Declared(Plain, Plain),
    /// The play that a game has just taken. It must not stand if the script cannot be told.
    Played(Plain),
    /// A stable code and a message.
    Refusal(&'static str, String),
    /// The whole API again, with other habits.
    Api(Box<Api>),
    /// A new game, with the habits of the call.
    Game(Box<Game>),
    /// A new `Hand`, with the habits of the call unless it has its own.
    Hand(CardsArg, Option<Box<Api>>),
    /// The `Hand` whose method this is, which is to hold these cards from now on.
    Changed(CardsArg),
}

impl Reply {
    pub fn one(value: impl Into<Plain>) -> Result<Self> {
        Ok(Self::One(value.into()))
    }

    pub fn refusal(code: &'static str, message: impl ToString) -> Result<Self> {
        Ok(Self::Refusal(code, message.to_string()))
    }
}
