//! Card and tile games for Lua game servers: Dou Dizhu, Tichu and mahjong-tile guessing.
//!
//! The games know nothing of Lua or JavaScript, and share only [`named`] and [`rng`].

#[cfg(any(feature = "module", feature = "javascript"))]
mod binding;
pub mod doudizhu;
#[cfg(feature = "javascript")]
mod javascript;
#[cfg(feature = "module")]
mod lua;
pub mod mahjong;
pub mod named;
pub mod rng;
pub mod tichu;
