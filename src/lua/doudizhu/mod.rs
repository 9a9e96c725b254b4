//! `qipai.doudizhu`.

mod api;
mod count;
mod game;
mod group;
mod hand;
mod lot;
mod report;
mod robots;
mod rules;
mod shortcut;
mod solve;
mod view;

use std::rc::Rc;

use mlua::{IntoLua, IntoLuaMulti, Lua, MultiValue, Result, Table, Value};

use super::export::Exports;
use super::plain::Plain;
use api::Api;

/// A function of the API. None takes more than four arguments.
type Call = fn(&Lua, &Rc<Api>, [Value; 4]) -> Result<Reply>;

/// The calls that take cards first, and so are methods of a `Hand` too.
const CARD_CALLS: &[(&str, Call)] = &[
    ("classify", rules::classify),
    ("readings", rules::readings),
    ("beats", rules::beats),
    ("check", rules::check),
    ("moves", rules::moves),
    ("hints", robots::hints),
    ("value", rules::value),
    ("split", rules::split),
    ("bid", robots::bid),
    ("double", robots::double),
];

const OTHER_CALLS: &[(&str, Call)] = &[
    ("with", with),
    ("hand", hand::new),
    ("choose", robots::choose),
    ("analyse", robots::analyse),
    ("act", robots::act),
    ("count", count::count),
    ("solve", solve::solve),
    ("game", game::new),
    ("load", game::load),
];

/// What a call returns.
enum Reply {
    One(Plain),
    Two(Plain, Plain),
    Object(Value),
    /// `nil`, a stable code and a message.
    Refusal(&'static str, String),
}

impl Reply {
    fn one(value: impl Into<Plain>) -> Result<Self> {
        Ok(Self::One(value.into()))
    }

    fn refusal(code: &'static str, message: impl ToString) -> Result<Self> {
        Ok(Self::Refusal(code, message.to_string()))
    }
}

impl IntoLuaMulti for Reply {
    fn into_lua_multi(self, lua: &Lua) -> Result<MultiValue> {
        match self {
            Self::One(value) => value.into_lua_multi(lua),
            Self::Two(first, second) => (first, second).into_lua_multi(lua),
            Self::Object(object) => object.into_lua_multi(lua),
            // Lua 5.5 would keep a `String` on Rust's heap, out of its collector's sight.
            Self::Refusal(code, message) => (Value::Nil, code, &*message).into_lua_multi(lua),
        }
    }
}

/// The API with its default habits.
pub fn open(lua: &Lua) -> Result<Table> {
    bind(lua, Api::default())
}

fn with(lua: &Lua, api: &Rc<Api>, [options, ..]: [Value; 4]) -> Result<Reply> {
    bind(lua, api.with(options)?)?.into_lua(lua).map(Reply::Object)
}

fn bind(lua: &Lua, api: Api) -> Result<Table> {
    let (exports, api) = (Exports::new(lua)?, Rc::new(api));
    for &(name, call) in CARD_CALLS.iter().chain(OTHER_CALLS) {
        let api = Rc::clone(&api);
        exports.function(name, move |lua, (a, b, c, d)| call(lua, &api, [a, b, c, d]))?;
    }
    let exports = exports.into_table();
    if api.letters.keeps_plain_text() {
        let rules = api.rules;
        let usual =
            lua.create_function(move |lua, (a, b, c, d)| rules::check(lua, &api, [a, b, c, d]))?;
        exports.raw_set("check", shortcut::check(lua, usual, rules)?)?;
    }
    Ok(exports)
}
