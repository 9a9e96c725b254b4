//! The native module, with the games as a dependency instead of in the same crate.

// `src/lua` looks for the games at the root of its crate.
use qipai::*;

#[path = "../../../src/lua/mod.rs"]
mod lua;
