//! Audits, through the public API and the command.

#[cfg(feature = "cli")]
mod command;
#[path = "../common/mod.rs"]
mod common;
mod evidence;
mod findings;
mod merging;
#[allow(dead_code, reason = "the benchmark uses the rest")]
#[path = "../common/population/mod.rs"]
mod population;
mod simulated;

use common::games;
