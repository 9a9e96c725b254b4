//! Dou Dizhu (斗地主). Each module uses only those declared above it, and a test checks that.

pub mod cards;

pub mod rules;

pub mod trick;

pub mod referee;

pub mod split;

pub mod hints;

pub mod endgame;

pub mod puzzles;

pub mod messages;

pub mod classic;

pub mod net;

pub mod encoding;

pub mod robot;

pub mod review;

pub mod audit;

#[cfg(feature = "train")]
pub mod arena;

#[cfg(feature = "train")]
pub mod train;
