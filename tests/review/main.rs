//! The review of a game, through the public API and the command.

#[cfg(feature = "cli")]
mod command;
mod games;
mod judging;
