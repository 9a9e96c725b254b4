//! The options `doubling` and `showing`, as a room takes them and a view states them.

use crate::binding::arg::Arg;
use crate::binding::error::Result;
use crate::binding::host::{HostValue, Value};
use crate::binding::plain::{Plain, record};
use crate::doudizhu::referee::{DoubleFactors, Doubling, PLAIN_DOUBLE, Setup};

/// The `showing` that is open to every player.
pub const ANYONE: &str = "anyone";
/// The `redouble` that counts only against the peasants who doubled.
pub const DOUBLERS: &str = "doublers";
/// The most factors that a room may offer for doubling.
const MAX_DOUBLE_FACTORS: usize = 8;

/// A boolean, or `{ factors, together, redouble, before_bottom }`.
pub fn read_doubling(arg: &Arg) -> Result<Option<Doubling>> {
    if !arg.is_table() {
        let doubles = arg
            .flag()
            .map_err(|_| arg.expected(format_args!("a boolean or {}", Value::A_TABLE)))?;
        return Ok(doubles.then(Doubling::default));
    }
    let [factors, together, redouble, before_bottom] =
        arg.fields(["factors", "together", "redouble", "before_bottom"])?;
    Ok(Some(Doubling {
        factors: factors.optional(read_factors)?,
        together: together.flag()?,
        redouble: flag_or_word(&redouble, DOUBLERS)?,
        only_doublers: redouble.is_word(DOUBLERS),
        before_bottom: before_bottom.flag()?,
    }))
}

/// The form that [`read_doubling`] takes: a boolean where that says all.
pub fn write_doubling(doubling: Option<Doubling>) -> Plain {
    match doubling {
        Some(doubling) if doubling != Doubling::default() => record! {
            c"factors" = Plain::list(doubling.offered().iter()),
            c"together" = doubling.together,
            c"redouble" = if doubling.only_doublers { DOUBLERS.into() } else { Plain::from(doubling.redouble) },
            c"before_bottom" = doubling.before_bottom.then_some(true),
        },
        _ => doubling.is_some().into(),
    }
}

/// Whether the room has showing of either kind.
pub fn read_showing(arg: &Arg) -> Result<bool> {
    flag_or_word(arg, ANYONE)
}

/// Nil for a room without showing.
pub fn write_showing(setup: &Setup) -> Plain {
    if setup.anyone_shows { ANYONE.into() } else { setup.showing.then_some(true).into() }
}

fn read_factors(arg: &Arg) -> Result<DoubleFactors> {
    let factors =
        arg.list(MAX_DOUBLE_FACTORS, |factor| factor.integer(PLAIN_DOUBLE..=DoubleFactors::MAX))?;
    DoubleFactors::new(&factors).ok_or_else(|| arg.fail("needs one factor or more, each once"))
}

/// A boolean that is false when left out, or a `word` that counts as true.
fn flag_or_word(arg: &Arg, word: &str) -> Result<bool> {
    Ok(arg.is_word(word)
        || arg.flag().map_err(|_| arg.expected(format_args!("a boolean or \"{word}\"")))?)
}
