//! The Lua boundary: conversions only. This is the native module `qipai.core`.

mod allocator;
mod arg;
mod doudizhu;
mod entry;
mod export;
mod life_cycle;
mod mahjong;
mod object;
mod plain;
mod shared;
mod tichu;
