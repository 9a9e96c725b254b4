//! The functions that the module exports.
#![allow(unsafe_code)]

use std::hint::black_box;

use super::calls::{self, Owner};
use super::{habits, plain};
use crate::binding::doudizhu::api::Api;
use crate::binding::error::{Cause, Error, Result};
use crate::binding::host::Value;
use crate::binding::host::javascript::imports::{self, Word};
use crate::binding::plain::record;
use crate::doudizhu::net::Kernel;

/// Called once. It returns what the module has.
#[unsafe(no_mangle)]
extern "C" fn open() -> Word {
    std::panic::set_hook(Box::new(|panic| {
        imports::report_panic(plain::write_text(&panic.to_string()));
    }));
    plain::write(&record! {
        c"version" = env!("CARGO_PKG_VERSION"),
        c"simd" = Kernel::best() != Kernel::PORTABLE,
        c"functions" = calls::listing(),
    })
}

#[unsafe(no_mangle)]
extern "C" fn default_habits() -> Word {
    habits::write(Api::default())
}

/// Every call comes through here. A trap leaves the stack pointer where it struck, and iOS lets no
/// script set that. But a function with a frame of its own sets it on returning.
#[unsafe(no_mangle)]
extern "C" fn guard() -> Word {
    let frame = 0u8;
    let word = imports::attempt();
    black_box(&frame);
    word
}

#[unsafe(no_mangle)]
extern "C" fn run(
    owner: u32,
    place: usize,
    this: Word,
    a: Word,
    b: Word,
    c: Word,
    d: Word,
) -> Word {
    let owner = Owner::from_repr(owner).expect("it was listed");
    let run = || -> Result<Word> {
        calls::run(owner, place, this, [Value::of(a)?, Value::of(b)?, Value::of(c)?, Value::of(d)?])
    };
    match run().map_err(Error::into_cause) {
        Ok(result) => result,
        Err(Cause::Host(thrown)) => thrown.0,
        Err(error) => imports::new_error(plain::write_text(&error.to_string())),
    }
}
