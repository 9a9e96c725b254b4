//! Runs the Lua program on standard input.

use std::ffi::CStr;
use std::process::ExitCode;
use std::ptr;

use mlua_sys as lua;

fn main() -> ExitCode {
    // SAFETY: the state is used on one thread until it is closed, and the error's text is on its
    // stack while it is read.
    unsafe {
        let state = lua::luaL_newstate();
        lua::luaL_openlibs(state);
        let failed =
            lua::luaL_loadfile(state, ptr::null()) != 0 || lua::lua_pcall(state, 0, 0, 0) != 0;
        if failed {
            let message = CStr::from_ptr(lua::luaL_tolstring(state, -1, ptr::null_mut()));
            eprintln!("{}", message.to_string_lossy());
        }
        lua::lua_close(state);
        ExitCode::from(u8::from(failed))
    }
}
