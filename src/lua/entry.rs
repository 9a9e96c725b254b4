//! The function that `require` calls.
#![allow(unsafe_code)]

use std::ffi::c_int;

use mlua::{Lua, Result, Table, ffi};

use super::export::{Exports, call_with_string_errors};
use super::{doudizhu, life_cycle, mahjong, tichu};

/// More than mlua's own set-up allocates. That set-up aborts the process if memory runs out.
const HEADROOM: usize = 64 * 1024;

#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn luaopen_qipai_core(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Lua passes a live state with room for a few values. No frame here has a destructor
    // for a Lua error to skip.
    unsafe {
        // Lua 5.5 has every symbol that a 5.4 build needs, and would crash in it later.
        #[cfg(any(feature = "lua53", feature = "lua54", feature = "lua55"))]
        {
            const VERSION: f64 = if cfg!(feature = "lua53") {
                503.0
            } else if cfg!(feature = "lua54") {
                504.0
            } else {
                505.0
            };
            let number_sizes = 16 * size_of::<ffi::lua_Integer>() + size_of::<ffi::lua_Number>();
            ffi::luaL_checkversion_(state, VERSION, number_sizes);
        }
        ffi::lua_newuserdata(state, HEADROOM);
        ffi::lua_settop(state, 0);
        ffi::lua_pushcfunction(state, open);
        call_with_string_errors(state, c"qipai".as_ptr())
    }
}

unsafe extern "C-unwind" fn open(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the state is live, and was checked above to be of the version that mlua expects.
    unsafe {
        life_cycle::start(state);
        Lua::entrypoint1(state, core_table)
    }
}

/// Each game is built when its Lua module asks, so that an unused one costs a service no memory.
fn core_table(lua: &Lua) -> Result<Table> {
    let core = Exports::new(lua)?;
    core.function("doudizhu", 0, |lua, ()| doudizhu::open(lua))?;
    // A client has no skynet.
    if !cfg!(feature = "static") {
        core.function("pool", 0, |lua, ()| doudizhu::pool::open(lua))?;
    }
    core.function("tichu", 0, |lua, ()| tichu::open(lua))?;
    core.function("mahjong", 0, |lua, ()| mahjong::open(lua))?;
    let core = core.into_table();
    core.raw_set("version", env!("CARGO_PKG_VERSION"))?;
    Ok(core)
}
