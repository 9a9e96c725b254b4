//! Lua 5.5 only: running calls on the main thread.
//!
//! There a metamethod or a finalizer may close the running coroutine. That jumps over every protected
//! call in it, and over the Rust frames between. The main thread cannot be closed.
#![allow(unsafe_code)]

use std::ffi::c_int;

use mlua::ffi;

/// Calls the function at the bottom of the stack, and leaves its results or its error there.
///
/// # Safety
/// `state` is running a C function that has pushed only a few of the twenty values it has room for.
pub unsafe fn protected_call(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: a thread that waits for a coroutine may run calls, once it has room for them. No body
    // returns more values than `state` has room for.
    unsafe {
        let (main, values) = (main_thread(state), ffi::lua_gettop(state));
        if main == state || ffi::lua_status(main) != ffi::LUA_OK {
            return ffi::lua_pcall(state, values - 1, ffi::LUA_MULTRET, 0);
        }
        if ffi::lua_checkstack(main, values + 1) == 0 {
            ffi::lua_settop(state, 0);
            ffi::lua_pushstring(state, c"not enough memory".as_ptr());
            return ffi::LUA_ERRMEM;
        }
        // The collector spares only the thread that runs, so the other one is held on its stack.
        ffi::lua_pushthread(state);
        ffi::lua_xmove(state, main, 1);
        let held = ffi::lua_gettop(main);
        ffi::lua_xmove(state, main, values);
        let status = ffi::lua_pcall(main, values - 1, ffi::LUA_MULTRET, 0);
        ffi::lua_xmove(main, state, ffi::lua_gettop(main) - held);
        ffi::lua_pop(main, 1);
        status
    }
}

/// Closes the calling coroutine after all, if that is what the call failed by trying.
///
/// # Safety
/// `state` has room for one value, and no caller up to Lua has a destructor.
pub unsafe fn close_if_asked(state: *mut ffi::lua_State, cause: &[u8]) {
    // SAFETY: a running coroutine may close itself, and then this does not return.
    unsafe {
        if cause.ends_with(b"cannot close main thread") && main_thread(state) != state {
            ffi::lua_closethread(state, state);
        }
    }
}

/// # Safety
/// `state` has room for one value.
unsafe fn main_thread(state: *mut ffi::lua_State) -> *mut ffi::lua_State {
    // SAFETY: the registry keeps the thread alive, and none of these calls raises.
    unsafe {
        ffi::lua_rawgeti(state, ffi::LUA_REGISTRYINDEX, ffi::LUA_RIDX_MAINTHREAD);
        let main = ffi::lua_tothread(state, -1);
        ffi::lua_pop(state, 1);
        main
    }
}
