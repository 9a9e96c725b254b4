//! Userdata that lie wholly in Lua's memory.
//!
//! mlua's own userdata keep their contents on Rust's heap, where neither the collector nor a memory
//! limit sees them, and need finalizers, which make garbage pile up.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::c_int;
use std::marker::PhantomData;
use std::mem::ManuallyDrop;

use mlua::{AnyUserData, IntoLuaMulti, Lua, Result, Table, Value, ffi};

use super::export::{Exports, call_body_after};
use super::life_cycle::RegistrySlot;

/// A type that Lua can hold. It is never dropped, so it should own no heap memory.
///
/// # Safety
/// No other type may use its slot: a userdata with the metatable there is taken for a `Self`.
pub unsafe trait Class: Sized + 'static {
    /// Where its metatable is kept.
    const METATABLE: &'static RegistrySlot;
}

/// A userdata that is known to hold a `T`.
pub struct Object<T> {
    userdata: AnyUserData,
    /// The table that it keeps alive.
    pub companion: Table,
    class: PhantomData<T>,
}

/// The `self` of a method: its object, or whatever else was given.
pub type Receiver<T> = std::result::Result<Object<T>, Value>;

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

/// Adds a method of `T`. Its `body` gets the object, or else the value that stood in its place.
///
/// Checking `self` while it is still on Lua's stack saves the protected call of [`Object::of`].
pub fn add_method<T: Class, R: IntoLuaMulti>(
    methods: &Exports,
    name: &str,
    arity: u8,
    body: impl Fn(&Lua, Receiver<T>, [Value; 3]) -> Result<R> + 'static,
) -> Result<()> {
    let body = methods.lua.create_function(move |lua, (companion, this, a, b, c)| {
        let receiver = match (companion, this) {
            (Value::Table(companion), Value::UserData(userdata)) => {
                Ok(Object { userdata, companion, class: PhantomData })
            }
            (_, other) => Err(other),
        };
        body(lua, receiver, [a, b, c])
    })?;
    methods.add_behind(call_method::<T>, name, arity, body)
}

/// Gives a method's body the companion of `self` first, or nil if `self` is no `T`.
unsafe extern "C-unwind" fn call_method<T: Class>(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Lua calls this as a function of `Exports`, which has room for twenty values.
    unsafe {
        call_body_after(state, || {
            push_companion::<T>(state);
            ffi::lua_insert(state, 1);
        })
    }
}

/// Pushes the companion of the first value on the stack if that is a `T`, and else nil.
///
/// # Safety
/// `state` has room for two values.
unsafe fn push_companion<T: Class>(state: *mut ffi::lua_State) {
    // SAFETY: none of these raises, and only a userdata is asked for its user value.
    unsafe {
        if ffi::lua_type(state, 1) != ffi::LUA_TUSERDATA || ffi::lua_getmetatable(state, 1) == 0 {
            return ffi::lua_pushnil(state);
        }
        ffi::lua_rawgetp(state, ffi::LUA_REGISTRYINDEX, T::METATABLE.key());
        let is_of_class = ffi::lua_rawequal(state, -1, -2) != 0
            && ffi::lua_rawlen(state, 1) == size_of::<RefCell<T>>();
        ffi::lua_pop(state, 2);
        if is_of_class {
            ffi::lua_getuservalue(state, 1);
        } else {
            ffi::lua_pushnil(state);
        }
    }
}

impl<T: Class> Object<T> {
    /// The object that `value` is, unless it is anything else.
    pub fn of(value: &Value) -> Result<Option<Self>> {
        let Some(userdata) = value.as_userdata() else { return Ok(None) };
        // SAFETY: `exec_raw` protects the call, and makes room for three values above the userdata.
        let companion: Option<Table> = unsafe {
            userdata.weak_lua().upgrade().exec_raw(userdata, |state| {
                push_companion::<T>(state);
                ffi::lua_replace(state, 1);
            })?
        };
        Ok(companion.map(|companion| Self {
            userdata: userdata.clone(),
            companion,
            class: PhantomData,
        }))
    }

    pub fn to_value(&self) -> Value {
        Value::UserData(self.userdata.clone())
    }

    /// Its contents. No Lua may run while they are borrowed, since that could borrow them again.
    pub fn contents(&self) -> &RefCell<T> {
        // SAFETY: only `create` gives a userdata this class's metatable. Lua never moves it, and
        // `self` keeps it alive.
        unsafe { &*self.userdata.to_pointer().cast() }
    }
}
