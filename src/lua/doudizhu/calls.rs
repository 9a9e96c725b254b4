//! The table of calls for an API, and their replies as Lua's values.

use std::rc::Rc;
use std::sync::Arc;

use mlua::{IntoLuaMulti, Lua, MultiValue, Result, Table, Value};

use super::audit;
use crate::binding::doudizhu::api::Api;
use crate::binding::doudizhu::cards::KeptCards;
use crate::binding::doudizhu::reply::{Call, Reply};
use crate::binding::doudizhu::weight_file::WeightFile;
use crate::binding::doudizhu::{CARD_CALLS, OTHER_CALLS};
use crate::doudizhu::encoding::Weights;
use crate::lua::export::Exports;
use crate::lua::life_cycle::{RegistrySlot, charge_collector};
use crate::lua::object;
use crate::lua::shared::Shared;

/// The calls' bodies by name, which every API of a Lua state shares.
static BODIES: RegistrySlot = RegistrySlot::new();

/// The table of calls for one API.
pub fn bind(lua: &Lua, api: Api) -> Result<Table> {
    let bodies = BODIES.table(lua, || bodies(lua))?;
    let api = share(lua, api)?;
    let exports = Exports::bound_to(lua, api.owner())?;
    for call in CARD_CALLS.iter().chain(OTHER_CALLS) {
        exports.add(call.name, call.arity, bodies.raw_get(call.name)?)?;
    }
    if audit::IS_BUILT {
        exports.add("audit", 1, bodies.raw_get("audit")?)?;
    }
    Ok(exports.into_table())
}

/// Hands `api` to the collector, and tells that of any weights that have just been unpacked for it.
pub fn share(lua: &Lua, api: Api) -> Result<Shared<Api>> {
    let is_new = |file: &Rc<WeightFile>| {
        Rc::strong_count(file) == 1 && Arc::strong_count(&file.weights) == 1
    };
    if api.weights.as_ref().is_some_and(is_new) {
        charge_collector(lua, Weights::MAX_FILE_SIZE as usize);
    }
    Shared::new(lua, api)
}

/// What Lua gets for `reply`. A new game or hand keeps the API that `owner` holds.
pub fn write(lua: &Lua, reply: Reply, owner: &Table) -> Result<MultiValue> {
    match reply {
        Reply::One(value) | Reply::Played(value) => value.into_lua_multi(lua),
        Reply::Two(first, second) | Reply::Declared(first, second) => {
            (first, second).into_lua_multi(lua)
        }
        // Lua 5.5 would keep a `String` on Rust's heap, out of its collector's sight.
        Reply::Refusal(code, message) => (Value::Nil, code, &*message).into_lua_multi(lua),
        Reply::Api(api) => bind(lua, *api)?.into_lua_multi(lua),
        Reply::Game(game) => object::create(lua, *game, owner)?.into_lua_multi(lua),
        Reply::Hand(cards, keeper) => {
            let keeper = keeper.map(|api| Shared::new(lua, *api)).transpose()?;
            let owner = keeper.as_ref().map_or(owner, Shared::owner);
            object::create(lua, KeptCards::from(&cards), owner)?.into_lua_multi(lua)
        }
        Reply::Changed(_) => unreachable!("only a hand's own methods change it"),
    }
}

fn bodies(lua: &Lua) -> Result<Table> {
    let bodies = lua.create_table()?;
    for &Call { name, run, .. } in CARD_CALLS.iter().chain(OTHER_CALLS) {
        let body = lua.create_function(move |lua, (owner, a, b, c, d)| {
            let api = Shared::owned_by(owner)?;
            write(lua, run(&api, [a, b, c, d])?, api.owner())
        })?;
        bodies.raw_set(name, body)?;
    }
    if audit::IS_BUILT {
        bodies.raw_set("audit", lua.create_function(audit::new)?)?;
    }
    Ok(bodies)
}
