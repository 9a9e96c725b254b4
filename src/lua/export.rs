//! Functions for Lua whose errors are plain strings.
//!
//! mlua raises errors and panics as userdata, which cannot be joined to a string, searched or sent
//! to another skynet service.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::ffi::{c_char, c_int};

use mlua::{FromLuaMulti, Function, IntoLuaMulti, Lua, Result, Table, ffi};

/// How deep calls may nest through the metamethods of their arguments. LuaJIT sets no limit of its
/// own, and would overflow the thread's stack.
const MAX_DEPTH: u8 = 16;

thread_local! {
    static DEPTH: Cell<u8> = const { Cell::new(0) };
}

/// A table of functions being filled.
pub struct Exports<'lua> {
    lua: &'lua Lua,
    table: Table,
}

impl<'lua> Exports<'lua> {
    pub fn new(lua: &'lua Lua) -> Result<Self> {
        Ok(Self { lua, table: lua.create_table()? })
    }

    /// Adds a function; see [`function`].
    pub fn function<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        body: impl Fn(&Lua, A) -> Result<R> + 'static,
    ) -> Result<()> {
        self.table.raw_set(name, function(self.lua, name, body)?)
    }

    pub fn into_table(self) -> Table {
        self.table
    }
}

/// A function that raises `body`'s errors as `file:line: name: cause`.
pub fn function<A: FromLuaMulti, R: IntoLuaMulti>(
    lua: &Lua,
    name: &str,
    body: impl Fn(&Lua, A) -> Result<R> + 'static,
) -> Result<Function> {
    let upvalues = (lua.create_function(body)?, name);
    // SAFETY: the two upvalues are on the stack, and the closure takes their place.
    unsafe { lua.exec_raw(upvalues, |state| ffi::lua_pushcclosure(state, call_upvalue, 2)) }
}

unsafe extern "C-unwind" fn call_upvalue(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: `function` gave this closure a function and a name, which live as long as it does.
    unsafe {
        ffi::lua_pushvalue(state, ffi::lua_upvalueindex(1));
        ffi::lua_insert(state, 1);
        call_with_string_errors(state, ffi::lua_tostring(state, ffi::lua_upvalueindex(2)))
    }
}

/// Calls the function at the bottom of the stack with all that is above it.
///
/// # Safety
/// `state` is running a C function, `name` is a C string, and no caller up to Lua has a destructor.
pub unsafe fn call_with_string_errors(state: *mut ffi::lua_State, name: *const c_char) -> c_int {
    // SAFETY: a C function has room for twenty values, and the text stays on the stack while it is
    // read. Nothing here needs dropping when Lua raises.
    unsafe {
        let depth = DEPTH.get();
        if depth == MAX_DEPTH {
            ffi::lua_pushstring(state, c"calls are nested too deeply".as_ptr());
            ffi::lua_error(state);
        }
        DEPTH.set(depth + 1);
        let status = ffi::lua_pcall(state, ffi::lua_gettop(state) - 1, ffi::LUA_MULTRET, 0);
        DEPTH.set(depth);
        if status == ffi::LUA_OK {
            return ffi::lua_gettop(state);
        }
        let mut size = 0;
        let text = ffi::luaL_tolstring(state, -1, &mut size);
        let cause = cause(std::slice::from_raw_parts(text.cast(), size));
        ffi::luaL_where(state, 1);
        ffi::lua_pushfstring(state, c"%s: ".as_ptr(), name);
        ffi::lua_pushlstring(state, cause.as_ptr().cast(), cause.len());
        ffi::lua_concat(state, 3);
        ffi::lua_error(state)
    }
}

/// An error's text without what mlua puts around it. Its traceback would make busted drop the message.
fn cause(text: &[u8]) -> &[u8] {
    const TRACEBACK: &[u8] = b"\nstack traceback:";
    let end = text.windows(TRACEBACK.len()).position(|window| window == TRACEBACK);
    let text = &text[..end.unwrap_or(text.len())];
    let labels = [&b"runtime error: "[..], b"memory error: "];
    labels.iter().find_map(|label| text.strip_prefix(*label)).unwrap_or(text)
}
