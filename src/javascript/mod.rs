//! The JavaScript boundary: conversions only. This is the WebAssembly module that `js/src` loads.
//!
//! JavaScript holds every game, hand and API, as bytes or plain data. So the module keeps nothing that
//! needs a finalizer, and a trap loses nothing.

mod calls;
mod entry;
mod habits;
mod objects;
mod plain;
mod random;
