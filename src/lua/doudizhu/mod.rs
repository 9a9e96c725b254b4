//! `qipai.doudizhu`.

mod api;
mod call_options;
mod cards;
mod chance;
mod count;
mod deal;
mod events;
mod game;
mod given_deal;
mod group;
mod hand;
mod opening;
mod options;
mod players;
pub mod pool;
mod puzzle;
mod puzzle_game;
mod question;
mod reading;
mod reply;
mod report;
mod review;
mod robots;
mod room;
mod rules;
mod scoring;
mod solve;
mod variant;
mod view;
mod weight_file;

use mlua::{Lua, Result, Table, Value};

use super::export::Exports;
use super::life_cycle::RegistrySlot;
use super::shared::Shared;
use api::Api;
use reply::{Call, Reply};

/// The calls that take cards first, and so are methods of a `Hand` too.
const CARD_CALLS: &[Call] = &[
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

const OTHER_CALLS: &[Call] = &[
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

/// The calls' bodies by name, which every API of a Lua state shares.
static BODIES: RegistrySlot = RegistrySlot::new();

/// The API with its default habits.
pub fn open(lua: &Lua) -> Result<Table> {
    register(lua)?;
    bind(lua, Api::default())
}

/// Makes the classes now, so that they outlast any finalizer that is set after `require`.
fn register(lua: &Lua) -> Result<()> {
    hand::register(lua, CARD_CALLS)?;
    game::register(lua)
}

fn with(lua: &Lua, api: &Shared<Api>, [options, ..]: [Value; 4]) -> Result<Reply> {
    let exports = bind(lua, api.with(lua, options)?)?;
    Ok(Reply::Object(Value::Table(exports)))
}

/// The table of calls for one API.
fn bind(lua: &Lua, api: Api) -> Result<Table> {
    let bodies = BODIES.table(lua, || bodies(lua))?;
    let api = Shared::new(lua, api)?;
    let exports = Exports::bound_to(lua, api.owner())?;
    for call in CARD_CALLS.iter().chain(OTHER_CALLS) {
        exports.add(call.name, call.arity, bodies.raw_get(call.name)?)?;
    }
    Ok(exports.into_table())
}

fn bodies(lua: &Lua) -> Result<Table> {
    let bodies = lua.create_table()?;
    for &Call { name, run, .. } in CARD_CALLS.iter().chain(OTHER_CALLS) {
        let body = lua.create_function(move |lua, (owner, a, b, c, d)| {
            run(lua, &Shared::owned_by(owner)?, [a, b, c, d])
        })?;
        bodies.raw_set(name, body)?;
    }
    Ok(bodies)
}
