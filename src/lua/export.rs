//! Functions for Lua whose errors are plain strings.
//!
//! mlua raises errors and panics as userdata, which cannot be joined to a string, searched or sent
//! to another skynet service.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::ffi::{c_char, c_int};

use mlua::{FromLuaMulti, Function, IntoLuaMulti, Lua, Result, Table, ffi};

use super::life_cycle;
#[cfg(feature = "lua55")]
use super::main_thread::{self, protected_call};

/// How deep calls may nest through the metamethods of their arguments. LuaJIT sets no limit of its
/// own, and would overflow the thread's stack.
const MAX_DEPTH: u8 = 16;

// The upvalues of an exported function.
const BODY: c_int = ffi::lua_upvalueindex(1);
const NAME: c_int = ffi::lua_upvalueindex(2);
const OWN_TABLE: c_int = ffi::lua_upvalueindex(3);
const FIRST_ARGUMENT: c_int = ffi::lua_upvalueindex(4);
const ARITY: c_int = ffi::lua_upvalueindex(5);

thread_local! {
    static DEPTH: Cell<u8> = const { Cell::new(0) };
}

/// A table of functions being filled. Each raises its errors as `file:line: name: cause`.
pub struct Exports<'lua> {
    pub lua: &'lua Lua,
    table: Table,
    /// What each body is given before the caller's arguments, if anything.
    first_argument: Option<Table>,
}

impl<'lua> Exports<'lua> {
    pub fn new(lua: &'lua Lua) -> Result<Self> {
        Ok(Self { lua, table: lua.create_table()?, first_argument: None })
    }

    /// As [`Exports::new`], for bodies that are all given `first_argument`.
    pub fn bound_to(lua: &'lua Lua, first_argument: &Table) -> Result<Self> {
        Ok(Self { first_argument: Some(first_argument.clone()), ..Self::new(lua)? })
    }

    /// Adds a function that takes `arity` arguments at most.
    pub fn function<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        arity: u8,
        body: impl Fn(&Lua, A) -> Result<R> + 'static,
    ) -> Result<()> {
        self.add(name, arity, self.lua.create_function(body)?)
    }

    /// Adds a function whose body is a bare mlua function.
    pub fn add(&self, name: &str, arity: u8, body: Function) -> Result<()> {
        self.add_behind(call_body, name, arity, body)
    }

    /// As [`Exports::add`], but Lua calls `entry`, which may use [`call_body_after`].
    pub fn add_behind(
        &self,
        entry: ffi::lua_CFunction,
        name: &str,
        arity: u8,
        body: Function,
    ) -> Result<()> {
        let upvalues = (body, name, &self.table, self.first_argument.as_ref(), arity);
        // SAFETY: the five upvalues are on the stack, and the closure takes their place.
        let function: Function =
            unsafe { self.lua.exec_raw(upvalues, |state| ffi::lua_pushcclosure(state, entry, 5))? };
        self.table.raw_set(name, function)
    }

    pub fn into_table(self) -> Table {
        self.table
    }
}

/// Calls an exported function's body with the arguments on the stack.
///
/// # Safety
/// `state` is running a function of [`Exports`], and no caller up to Lua has a destructor.
unsafe extern "C-unwind" fn call_body(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the upvalues live as long as the function does, and it has room for twenty values.
    unsafe {
        call_body_after(state, || {
            if ffi::lua_isnil(state, FIRST_ARGUMENT) == 0 {
                ffi::lua_pushvalue(state, FIRST_ARGUMENT);
                ffi::lua_insert(state, 1);
            }
        })
    }
}

/// As [`call_body`], where `prepend` may put a value of its own before the caller's arguments.
///
/// # Safety
/// As for [`call_body`].
pub unsafe fn call_body_after(state: *mut ffi::lua_State, prepend: impl FnOnce() + Copy) -> c_int {
    // SAFETY: as in `call_body`. Being `Copy`, `prepend` has no destructor.
    unsafe {
        let name = ffi::lua_tostring(state, NAME);
        if ffi::lua_rawequal(state, 1, OWN_TABLE) != 0 {
            raise(state, name, b"call it with a dot, not a colon");
        }
        // Other surplus values are the usual leftovers of Lua calls, but this is meant to matter.
        let surplus = ffi::lua_tointeger(state, ARITY) as c_int + 1;
        if is_table_with_entries(state, surplus) {
            raise(state, name, b"the table after its last argument would be ignored");
        }
        prepend();
        ffi::lua_pushvalue(state, BODY);
        ffi::lua_insert(state, 1);
        call_with_string_errors(state, name)
    }
}

/// # Safety
/// `state` has room for two values, and `index` is positive and within a C function's room.
unsafe fn is_table_with_entries(state: *mut ffi::lua_State, index: c_int) -> bool {
    // SAFETY: `lua_next` is given a table and the first key, so it cannot raise.
    unsafe {
        if ffi::lua_type(state, index) != ffi::LUA_TTABLE {
            return false;
        }
        let top = ffi::lua_gettop(state);
        ffi::lua_pushnil(state);
        let has_entries = ffi::lua_next(state, index) != 0;
        ffi::lua_settop(state, top);
        has_entries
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
        if life_cycle::is_closing(state) {
            raise(state, name, b"the Lua state is closing");
        }
        let depth = DEPTH.get();
        if depth == MAX_DEPTH {
            ffi::lua_pushstring(state, c"calls are nested too deeply".as_ptr());
            ffi::lua_error(state);
        }
        DEPTH.set(depth + 1);
        let status = protected_call(state);
        DEPTH.set(depth);
        if status == ffi::LUA_OK {
            return ffi::lua_gettop(state);
        }
        let cause = cause(error_text(state));
        #[cfg(feature = "lua55")]
        main_thread::close_if_asked(state, cause);
        raise(state, name, cause)
    }
}

/// Calls the function at the bottom of the stack, and leaves its results or its error there.
///
/// # Safety
/// `state` is running a C function.
#[cfg(not(feature = "lua55"))]
unsafe fn protected_call(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the function and its arguments are on the stack.
    unsafe { ffi::lua_pcall(state, ffi::lua_gettop(state) - 1, ffi::LUA_MULTRET, 0) }
}

/// The error that is alone on the stack, as text that lasts while it stays there.
///
/// # Safety
/// As for [`call_with_string_errors`].
unsafe fn error_text<'stack>(state: *mut ffi::lua_State) -> &'stack [u8] {
    unsafe extern "C-unwind" fn to_text(state: *mut ffi::lua_State) -> c_int {
        // SAFETY: it is given one argument, and has room for its result.
        unsafe { ffi::luaL_tolstring(state, 1, std::ptr::null_mut()) };
        1
    }
    // SAFETY: there is room for the function, and only a string is read as one.
    unsafe {
        ffi::lua_pushcfunction(state, to_text);
        ffi::lua_insert(state, 1);
        protected_call(state);
        // With no memory for the text, mlua's `__tostring` raises another userdata.
        if ffi::lua_type(state, -1) != ffi::LUA_TSTRING {
            return b"not enough memory";
        }
        let mut size = 0;
        let text = ffi::lua_tolstring(state, -1, &mut size);
        std::slice::from_raw_parts(text.cast(), size)
    }
}

/// # Safety
/// As for [`call_with_string_errors`].
unsafe fn raise(state: *mut ffi::lua_State, name: *const c_char, cause: &[u8]) -> ! {
    // SAFETY: a C function has room for these three values, and Lua copies the bytes.
    unsafe {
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
