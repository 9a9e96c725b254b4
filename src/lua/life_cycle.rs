//! Keeping alive what mlua relies on, and noticing when it is gone.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};

use mlua::{Lua, Result, Table, ffi};

/// A place in Lua's registry. It is known by its address, which no other library shares.
pub struct RegistrySlot(
    #[expect(dead_code, reason = "it gives each slot an address of its own")] u8,
);

/// Holds a flag that is set once mlua's data is about to be finalized.
static CLOSING: RegistrySlot = RegistrySlot::new();

impl RegistrySlot {
    pub const fn new() -> Self {
        Self(0)
    }

    pub fn key(&'static self) -> *const c_void {
        std::ptr::from_ref(self).cast()
    }

    /// The table here, which `make` gives the first time. It lasts as long as the Lua state.
    pub fn table(&'static self, lua: &Lua, make: impl FnOnce() -> Result<Table>) -> Result<Table> {
        // SAFETY: `exec_raw` protects each call, and makes room for its one value.
        unsafe {
            let get = |state| _ = ffi::lua_rawgetp(state, ffi::LUA_REGISTRYINDEX, self.key());
            if let Some(table) = lua.exec_raw((), get)? {
                return Ok(table);
            }
            let table = make()?;
            let set = |state| ffi::lua_rawsetp(state, ffi::LUA_REGISTRYINDEX, self.key());
            lua.exec_raw::<()>(&table, set)?;
            Ok(table)
        }
    }
}

/// Sets mlua up in this Lua state, unless that has been done.
///
/// # Safety
/// `state` is running a C function, and no caller up to Lua has a destructor.
pub unsafe fn start(state: *mut ffi::lua_State) {
    // SAFETY: a C function has room for twenty values. Nothing here needs dropping when Lua raises.
    unsafe {
        if !closing_flag(state).is_null() {
            return;
        }
        // mlua goes on reading the coroutine that it was set up in, so that is never collected.
        ffi::lua_pushthread(state);
        ffi::luaL_ref(state, ffi::LUA_REGISTRYINDEX);
        Lua::get_or_init_from_ptr(state);

        // A closing state finalizes the newest objects first, and so this one before mlua's data.
        ffi::lua_newuserdata(state, size_of::<bool>()).cast::<bool>().write(false);
        ffi::lua_createtable(state, 0, 1);
        ffi::lua_pushcfunction(state, mark_closing);
        ffi::lua_setfield(state, -2, c"__gc".as_ptr());
        ffi::lua_setmetatable(state, -2);
        ffi::lua_rawsetp(state, ffi::LUA_REGISTRYINDEX, CLOSING.key());
    }
}

/// Whether the state is closing, and has got so far that mlua must not be used.
///
/// # Safety
/// `state` has room for one value.
pub unsafe fn is_closing(state: *mut ffi::lua_State) -> bool {
    // SAFETY: Lua frees no memory until every finalizer has run.
    unsafe { closing_flag(state).as_ref().is_some_and(|closing| *closing) }
}

/// Makes the collector work as if Lua had allocated `bytes`, which it cannot see on Rust's heap.
pub fn charge_collector(lua: &Lua, bytes: usize) {
    // SAFETY: `exec_raw` protects the call. The userdata is garbage at once, and is never written.
    // A state with a memory limit may refuse it, but only after a full collection.
    let _ = unsafe { lua.exec_raw::<()>((), |state| _ = ffi::lua_newuserdata(state, bytes)) };
}

/// Null before [`start`].
unsafe fn closing_flag(state: *mut ffi::lua_State) -> *mut bool {
    // SAFETY: the caller has room for one value, and none of these calls raises.
    unsafe {
        ffi::lua_rawgetp(state, ffi::LUA_REGISTRYINDEX, CLOSING.key());
        let flag = ffi::lua_touserdata(state, -1);
        ffi::lua_pop(state, 1);
        flag.cast()
    }
}

unsafe extern "C-unwind" fn mark_closing(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Lua passes the flag's own userdata.
    unsafe { ffi::lua_touserdata(state, 1).cast::<bool>().write(true) };
    0
}
