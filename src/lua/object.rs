//! Userdata that lie wholly in Lua's memory.
//!
//! mlua's own userdata keep their contents on Rust's heap, where neither the collector nor a memory
//! limit sees them, and need finalizers, which make garbage pile up.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::marker::PhantomData;
use std::mem::ManuallyDrop;

use mlua::{AnyUserData, Lua, Result, Table, Value, ffi};

use super::life_cycle::RegistrySlot;

/// A type that Lua can hold. It is never dropped, so it must own no heap memory.
pub trait Class: Sized + 'static {
    /// Where its metatable is kept: a slot that no other type uses.
    const METATABLE: &'static RegistrySlot;
}

/// A userdata that is known to hold a `T`.
pub struct Object<T> {
    userdata: AnyUserData,
    /// The table that it keeps alive.
    pub companion: Table,
    class: PhantomData<T>,
}

/// Gives `T` the metatable that `make` returns, unless it has one.
pub fn register<T: Class>(lua: &Lua, make: impl FnOnce() -> Result<Table>) -> Result<()> {
    let protected = || {
        let metatable = make()?;
        metatable.raw_set("__metatable", false)?;
        Ok(metatable)
    };
    T::METATABLE.table(lua, protected).map(drop)
}

/// A userdata of a registered class.
pub fn create<T: Class>(lua: &Lua, contents: T, companion: &Table) -> Result<Value> {
    const { assert!(align_of::<RefCell<T>>() <= align_of::<f64>(), "Lua aligns no further") };
    let contents = ManuallyDrop::new(RefCell::new(contents));
    // SAFETY: `exec_raw` protects the call and makes room for three values. The memory has the size
    // and alignment needed, and is filled before it gets its metatable.
    unsafe {
        lua.exec_raw(companion, |state| {
            let memory = ffi::lua_newuserdata(state, size_of::<RefCell<T>>());
            memory.cast::<RefCell<T>>().copy_from_nonoverlapping(&*contents, 1);
            ffi::lua_insert(state, -2);
            ffi::lua_setuservalue(state, -2);
            ffi::lua_rawgetp(state, ffi::LUA_REGISTRYINDEX, T::METATABLE.key());
            ffi::lua_setmetatable(state, -2);
        })
    }
}

impl<T: Class> Object<T> {
    /// The object that `value` is, unless it is anything else.
    pub fn of(value: &Value) -> Result<Option<Self>> {
        let Some(userdata) = value.as_userdata() else { return Ok(None) };
        // SAFETY: `exec_raw` protects the call, and makes room for three values above the userdata.
        let companion: Option<Table> = unsafe {
            userdata.weak_lua().upgrade().exec_raw(userdata, |state| {
                ffi::lua_rawgetp(state, ffi::LUA_REGISTRYINDEX, T::METATABLE.key());
                let is_of_class = ffi::lua_getmetatable(state, 1) != 0
                    && ffi::lua_rawequal(state, -1, -2) != 0
                    && ffi::lua_rawlen(state, 1) == size_of::<RefCell<T>>();
                if is_of_class {
                    ffi::lua_getuservalue(state, 1);
                } else {
                    ffi::lua_pushnil(state);
                }
                ffi::lua_replace(state, 1);
                ffi::lua_settop(state, 1);
            })?
        };
        Ok(companion.map(|companion| Self {
            userdata: userdata.clone(),
            companion,
            class: PhantomData,
        }))
    }

    /// Its contents. No Lua may run while they are borrowed, since that could borrow them again.
    pub fn contents(&self) -> &RefCell<T> {
        // SAFETY: only `create` gives a userdata this class's metatable. Lua never moves it, and
        // `self` keeps it alive.
        unsafe { &*self.userdata.to_pointer().cast() }
    }
}
