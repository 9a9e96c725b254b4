//! `qipai.tichu`.

use std::fmt::Display;
use std::str::FromStr;

use mlua::{Lua, Table, Value};

use super::export::Exports;
use crate::binding::arg::Arg;
use crate::binding::error::{Error, Result};
use crate::binding::plain::{Plain, record};
use crate::tichu::{Chance, FULL_HAND, Grand, OddsError, Question};

const MAX_TEXT: usize = 1024;

pub fn open(lua: &Lua) -> mlua::Result<Table> {
    let api = Exports::new(lua)?;
    api.function("grand", 1, |_, hand| Ok(grand(&Arg::new("hand", hand))?))?;
    api.function("odds", 3, |_, (hand, patterns, options): (Value, Value, Value)| {
        Ok(odds(
            &Arg::new("hand", hand),
            &Arg::new("patterns", patterns),
            &Arg::new("options", options),
        )?)
    })?;
    Ok(api.into_table())
}

fn grand(hand: &Arg) -> Result<(bool, Plain)> {
    let grand = Grand::new(&parse(hand)?).map_err(|error| hand.fail(error))?;
    let [dpa, daa, paaa, dpmd] = grand.chances.map(Chance::probability);
    Ok((grand.calls(), record! { c"DPA" = dpa, c"DAA" = daa, c"PAAA" = paaa, c"DPMd" = dpmd }))
}

fn odds(hand: &Arg, patterns: &Arg, options: &Arg) -> Result<(Plain, Plain, Plain)> {
    let [size, gone] = options.fields(["size", "gone"])?;
    let question = Question {
        hand: parse(hand)?,
        gone: gone.optional(parse)?.unwrap_or_default(),
        size: size.optional(|size| size.integer(0..=FULL_HAND))?.unwrap_or(FULL_HAND),
    };
    let patterns = match patterns.value() {
        Value::String(_) => vec![parse(patterns)?],
        Value::Table(_) => patterns.list(Question::MAX_PATTERNS, parse)?,
        _ => return Err(patterns.expected("a string or an array of strings")),
    };
    match question.odds(&patterns) {
        Ok(chance) => Ok((chance.probability().into(), chance.count.into(), chance.total.into())),
        Err(error @ OddsError::Budget) => {
            Ok((Plain::Nil, "budget".into(), error.to_string().into()))
        }
        Err(error) => Err(Error::of_call(error)),
    }
}

fn parse<T: FromStr<Err: Display>>(arg: &Arg) -> Result<T> {
    arg.text(MAX_TEXT)?.parse().map_err(|error| arg.fail(error))
}
