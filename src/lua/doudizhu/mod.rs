//! `qipai.doudizhu`.

mod audit;
mod audit_report;
mod calls;
mod game;
mod hand;
mod objects;
pub mod pool;

use mlua::{Lua, Result, Table};

use crate::binding::doudizhu::api::Api;

/// The API with its default habits.
pub fn open(lua: &Lua) -> Result<Table> {
    register(lua)?;
    calls::bind(lua, Api::default())
}

/// Makes the classes now, so that they outlast any finalizer that is set after `require`.
fn register(lua: &Lua) -> Result<()> {
    if audit::IS_BUILT {
        audit::register(lua)?;
    }
    hand::register(lua)?;
    game::register(lua)
}
