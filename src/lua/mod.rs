//! The Lua boundary: conversions only. This is the native module `qipai.core`.

mod arg;
mod doudizhu;
mod entry;
mod export;
mod mahjong;
mod plain;
mod tichu;

use mlua::{Lua, Result, Table};

use export::Exports;

/// Each game is built when its Lua module asks, so that an unused one costs a service no memory.
fn open(lua: &Lua) -> Result<Table> {
    let core = Exports::new(lua)?;
    core.function("doudizhu", |lua, ()| doudizhu::open(lua))?;
    core.function("tichu", |lua, ()| tichu::open(lua))?;
    core.function("mahjong", |lua, ()| mahjong::open(lua))?;
    let core = core.into_table();
    core.raw_set("version", env!("CARGO_PKG_VERSION"))?;
    Ok(core)
}
