//! The values of the language that this build is for.

mod interface;
#[cfg(feature = "javascript")]
pub mod javascript;
#[cfg(not(feature = "javascript"))]
mod lua;

pub use interface::{HostTable, HostValue, Shape};
#[cfg(feature = "javascript")]
pub use javascript::{Bytes, HostError, Table, Value};
#[cfg(not(feature = "javascript"))]
pub use mlua::{BorrowedBytes as Bytes, Error as HostError, Table, Value};
