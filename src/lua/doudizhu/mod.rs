//! `qipai.doudizhu`.

mod api;
mod count;
mod game;
mod group;
mod hand;
mod lot;
mod reply;
mod report;
mod robots;
mod rules;
mod shortcut;
mod solve;
mod view;

use mlua::{Lua, Result, Table, Value};

use super::export::Exports;
use super::life_cycle::RegistrySlot;
use super::shared::Shared;
use api::Api;
use reply::{Call, Reply};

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

/// The calls' bodies by name, which every API of a Lua state shares.
static BODIES: RegistrySlot = RegistrySlot::new();

/// The API with its default habits.
pub fn open(lua: &Lua) -> Result<Table> {
    // Made now, so that they outlast any finalizer that is set after `require`.
    hand::register(lua, CARD_CALLS)?;
    game::register(lua)?;
    bind(lua, Api::default())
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
    for &(name, _) in CARD_CALLS.iter().chain(OTHER_CALLS) {
        exports.add(name, bodies.raw_get(name)?)?;
    }
    if api.letters.keeps_plain_text() {
        shortcut::add_check(&exports, bodies.raw_get("check")?, api.rules)?;
    }
    Ok(exports.into_table())
}

fn bodies(lua: &Lua) -> Result<Table> {
    let bodies = lua.create_table()?;
    for &(name, call) in CARD_CALLS.iter().chain(OTHER_CALLS) {
        let body = lua.create_function(move |lua, (owner, a, b, c, d)| {
            call(lua, &Shared::owned_by(owner)?, [a, b, c, d])
        })?;
        bodies.raw_set(name, body)?;
    }
    Ok(bodies)
}
