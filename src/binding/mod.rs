//! The API as scripts see it: how each argument is read, and what each result holds.
//!
//! It is written once for Lua and JavaScript. `src/lua` and `src/javascript` only pass values in and out.

pub mod arg;
pub mod doudizhu;
pub mod error;
pub mod host;
pub mod plain;
