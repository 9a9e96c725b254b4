//! JavaScript's values. They stay in JavaScript, and are read through `js/src/bridge.js`.

pub mod imports;
mod value;

pub use value::{Bytes, HostError, Table, Value};
