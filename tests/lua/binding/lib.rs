//! The native module, with the games as a dependency instead of in the same crate.

// The bindings look for the games at the root of their crate.
use qipai::*;

#[path = "../../../src/binding/mod.rs"]
mod binding;
#[path = "../../../src/lua/mod.rs"]
mod lua;
