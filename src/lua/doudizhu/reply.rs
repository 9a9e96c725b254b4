//! What a call of the API is, and what it returns.

use mlua::{IntoLuaMulti, Lua, MultiValue, Result, Table, Value};

use super::api::Api;
use crate::lua::plain::Plain;
use crate::lua::shared::Shared;

/// A function of the API.
pub struct Call {
    pub name: &'static str,
    /// How many arguments it takes: four at most.
    pub arity: u8,
    pub run: fn(&Lua, &Shared<Api>, [Value; 4]) -> Result<Reply>,
}

/// What a call returns.
pub enum Reply {
    One(Plain),
    Two(Plain, Plain),
    Object(Value),
    /// `nil`, a stable code and a message.
    Refusal(&'static str, String),
    /// `nil`, and what to ask of a worker of the pool.
    Request(Table),
}

impl Reply {
    pub fn one(value: impl Into<Plain>) -> Result<Self> {
        Ok(Self::One(value.into()))
    }

    pub fn refusal(code: &'static str, message: impl ToString) -> Result<Self> {
        Ok(Self::Refusal(code, message.to_string()))
    }
}

impl IntoLuaMulti for Reply {
    fn into_lua_multi(self, lua: &Lua) -> Result<MultiValue> {
        match self {
            Self::One(value) => value.into_lua_multi(lua),
            Self::Two(first, second) => (first, second).into_lua_multi(lua),
            Self::Object(object) => object.into_lua_multi(lua),
            // Lua 5.5 would keep a `String` on Rust's heap, out of its collector's sight.
            Self::Refusal(code, message) => (Value::Nil, code, &*message).into_lua_multi(lua),
            Self::Request(request) => (Value::Nil, request).into_lua_multi(lua),
        }
    }
}
