//! The Dou Dizhu rules, views, classic bot, split, hints, endgame solver and puzzles.

#[path = "../common/mod.rs"]
mod common;

mod chain_bombs;
mod classic;
mod endgame;
mod hints;
#[cfg(feature = "cli")]
mod puzzle_command;
mod puzzles;
mod rules;
#[cfg(feature = "cli")]
mod solve_command;
mod split;
mod views;
