//! What each fuzz target checks. `tests/fuzz_seeds.rs` includes this, to run it without a fuzzer.

pub mod cards;
pub mod rooms;
pub mod saves;
mod soundness;
