//! The values of the language that this build is for.

mod interface;
#[cfg(not(feature = "javascript"))]
mod lua;

pub use interface::{HostTable, HostValue, Shape};
#[cfg(not(feature = "javascript"))]
pub use mlua::{BorrowedBytes as Bytes, Error as HostError, Table, Value};
