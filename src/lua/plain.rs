//! Handing a result to Lua, in one protected call. Through mlua's tables each field would need its
//! own, which is most of the cost of a short call.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_int};

use mlua::{IntoLua, Lua, Result, Value, ffi};

use crate::binding::plain::Plain;

impl IntoLua for Plain {
    fn into_lua(self, lua: &Lua) -> Result<Value> {
        match &self {
            Self::Nil => Ok(Value::Nil),
            Self::Boolean(yes) => Ok(Value::Boolean(*yes)),
            Self::Integer(integer) => Ok(Value::Integer(*integer as ffi::lua_Integer)),
            // SAFETY: `exec_raw` protects the call and makes room for three values.
            plain => unsafe { lua.exec_raw((), |state| push(state, plain)) },
        }
    }
}

/// # Safety
/// `state` has room for one value, and Lua may raise a memory error through the caller.
unsafe fn push(state: *mut ffi::lua_State, plain: &Plain) {
    // SAFETY: the caller has made room. Only references are live, so a memory error skips no destructor.
    unsafe {
        match plain {
            Plain::Nil => ffi::lua_pushnil(state),
            Plain::Boolean(yes) => ffi::lua_pushboolean(state, c_int::from(*yes)),
            Plain::Integer(integer) => ffi::lua_pushinteger(state, *integer as ffi::lua_Integer),
            Plain::Number(number) => ffi::lua_pushnumber(state, *number),
            Plain::Text(text) => push_text(state, text),
            Plain::ShortText(text) => push_text(state, text),
            Plain::List(items) => push_table(state, items, &[]),
            Plain::Record(fields) => push_table(state, &[], fields),
            Plain::Numbered(numbered) => push_table(state, &numbered.0, &numbered.1),
        }
    }
}

/// # Safety
/// As for [`push`].
unsafe fn push_text(state: *mut ffi::lua_State, text: &str) {
    // SAFETY: Lua copies the bytes.
    unsafe { ffi::lua_pushlstring(state, text.as_ptr().cast(), text.len()) };
}

/// # Safety
/// As for [`push`].
unsafe fn push_table(state: *mut ffi::lua_State, items: &[Plain], fields: &[(&CStr, Plain)]) {
    // SAFETY: room is made for the table and a value, and only references are live.
    unsafe {
        ffi::luaL_checkstack(state, 3, std::ptr::null());
        let present = fields.iter().filter(|(_, value)| !matches!(value, Plain::Nil));
        ffi::lua_createtable(state, items.len() as c_int, present.clone().count() as c_int);
        for (index, item) in (1..).zip(items) {
            push(state, item);
            ffi::lua_rawseti(state, -2, index);
        }
        for (key, value) in present {
            push(state, value);
            ffi::lua_setfield(state, -2, key.as_ptr());
        }
    }
}
