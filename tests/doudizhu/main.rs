//! The Dou Dizhu rules, views, classic bot, split, hints and endgame solver.

#[path = "../common/mod.rs"]
mod common;

mod chain_bombs;
mod classic;
mod endgame;
mod hints;
mod rules;
#[cfg(feature = "cli")]
mod solve_command;
mod split;
mod views;
