//! The Lua boundary: conversions only.
