//! Results: plain data that `skynet.pack` and cjson accept.
#![allow(unsafe_code)]

use std::borrow::Cow;
use std::ffi::{CStr, c_int};

use arrayvec::ArrayString;
use mlua::{IntoLua, Lua, Result, Value, ffi};

/// The most bytes of a [`Plain::ShortText`].
pub const SHORT_TEXT: usize = 20;

/// A result, built in Rust and handed over in one protected call. Through mlua's tables each field
/// would need its own, which is most of the cost of a short call.
pub enum Plain {
    Nil,
    Boolean(bool),
    Integer(i64),
    Number(f64),
    Text(Cow<'static, str>),
    /// Text that needs no allocation. Most results are lists of such.
    ShortText(ArrayString<SHORT_TEXT>),
    /// A nil item leaves its index empty.
    List(Vec<Plain>),
    /// A nil field is left out.
    Record(Vec<(&'static CStr, Plain)>),
}

/// A [`Plain::Record`], written like a Lua table: `record! { c"win" = true }`.
macro_rules! record {
    ($($key:literal = $value:expr),* $(,)?) => {
        $crate::lua::plain::Plain::Record(vec![$(($key, $value.into())),*])
    };
}
pub(super) use record;

impl Plain {
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    /// This record with one more field.
    pub fn and(mut self, key: &'static CStr, value: impl Into<Self>) -> Self {
        match &mut self {
            Self::Record(fields) => fields.push((key, value.into())),
            _ => unreachable!("only a record has fields"),
        }
        self
    }

    /// # Safety
    /// As for [`push_text`].
    unsafe fn push(&self, state: *mut ffi::lua_State) {
        // SAFETY: a table makes room for its contents. Only references are live, so a memory error
        // skips no destructor.
        unsafe {
            match self {
                Self::Nil => ffi::lua_pushnil(state),
                Self::Boolean(yes) => ffi::lua_pushboolean(state, c_int::from(*yes)),
                Self::Integer(integer) => ffi::lua_pushinteger(state, *integer as ffi::lua_Integer),
                Self::Number(number) => ffi::lua_pushnumber(state, *number),
                Self::Text(text) => push_text(state, text),
                Self::ShortText(text) => push_text(state, text),
                Self::List(items) => {
                    ffi::luaL_checkstack(state, 3, std::ptr::null());
                    ffi::lua_createtable(state, items.len() as c_int, 0);
                    for (index, item) in (1..).zip(items) {
                        item.push(state);
                        ffi::lua_rawseti(state, -2, index);
                    }
                }
                Self::Record(fields) => push_record(state, fields),
            }
        }
    }
}

/// # Safety
/// `state` has room for one value, and Lua may raise a memory error through the caller.
unsafe fn push_text(state: *mut ffi::lua_State, text: &str) {
    // SAFETY: Lua copies the bytes.
    unsafe { ffi::lua_pushlstring(state, text.as_ptr().cast(), text.len()) };
}

/// # Safety
/// As for [`push_text`].
unsafe fn push_record(state: *mut ffi::lua_State, fields: &[(&CStr, Plain)]) {
    // SAFETY: room is made for the table and a value, and only references are live.
    unsafe {
        ffi::luaL_checkstack(state, 3, std::ptr::null());
        let present = fields.iter().filter(|(_, value)| !matches!(value, Plain::Nil));
        ffi::lua_createtable(state, 0, present.clone().count() as c_int);
        for (key, value) in present {
            value.push(state);
            ffi::lua_setfield(state, -2, key.as_ptr());
        }
    }
}

impl IntoLua for Plain {
    fn into_lua(self, lua: &Lua) -> Result<Value> {
        match &self {
            Self::Nil => Ok(Value::Nil),
            Self::Boolean(yes) => Ok(Value::Boolean(*yes)),
            Self::Integer(integer) => Ok(Value::Integer(*integer as ffi::lua_Integer)),
            // SAFETY: `exec_raw` protects the call and makes room for three values.
            plain => unsafe { lua.exec_raw((), |state| plain.push(state)) },
        }
    }
}

macro_rules! plain_from {
    ($($source:ty => |$value:ident| $plain:expr),* $(,)?) => {$(
        impl From<$source> for Plain {
            fn from($value: $source) -> Self {
                $plain
            }
        }
    )*};
}

plain_from! {
    bool => |yes| Self::Boolean(yes),
    u8 => |integer| Self::Integer(integer.into()),
    i32 => |integer| Self::Integer(integer.into()),
    u32 => |integer| Self::Integer(integer.into()),
    i64 => |integer| Self::Integer(integer),
    u64 => |count| Self::Integer(count as i64),
    usize => |count| Self::Integer(count as i64),
    f32 => |number| Self::Number(number.into()),
    f64 => |number| Self::Number(number),
    &'static str => |name| Self::Text(name.into()),
    String => |text| Self::Text(text.into()),
}

impl<T: Into<Plain>> From<Option<T>> for Plain {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nil, Into::into)
    }
}
