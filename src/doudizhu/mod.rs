//! Dou Dizhu (斗地主). Each module uses only those declared above it.

pub mod cards;

pub mod rules;

pub mod game;

pub mod referee;

pub mod split;

pub mod endgame;

pub mod classic;

pub mod hints;

pub mod neural;

pub mod bot;

pub mod arena;

#[cfg(feature = "train")]
pub mod train;
