//! The Lua boundary: conversions only. This is the native module `qipai.core`.

mod allocator;
mod copy;
mod doudizhu;
mod entry;
mod error;
mod export;
mod life_cycle;
mod mahjong;
#[cfg(feature = "lua55")]
mod main_thread;
mod object;
mod plain;
mod shared;
mod tichu;
