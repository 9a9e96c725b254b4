//! The source of chance for deals, keys and puzzles. `.cargo/config.toml` has `getrandom` call it.
#![allow(unsafe_code)]

use getrandom::Error;

use crate::binding::host::javascript::imports;

#[unsafe(no_mangle)]
unsafe extern "Rust" fn __getrandom_v03_custom(start: *mut u8, size: usize) -> Result<(), Error> {
    // SAFETY: the caller gives so many bytes to fill.
    unsafe { imports::fill_random(start, size) };
    Ok(())
}
