//! Arguments that several subcommands take.

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use qipai::doudizhu::encoding::Weights;
use qipai::doudizhu::robot::{Boldness, Level, Options, Robot};
use qipai::doudizhu::rules::Variant;
use qipai::named::Named;

/// How robots play.
#[derive(clap::Args)]
pub struct Character {
    /// How well the robots play
    #[arg(long, default_value = Level::default().name(), value_parser = one_of::<Level>())]
    level: Level,
    /// In place of a level: from 0, a beginner, to 1, strong
    #[arg(long, conflicts_with = "level", allow_negative_numbers = true, value_parser = read_skill)]
    skill: Option<f32>,
    /// From -1 to 1: how readily the robots bid, rob, double and show. Or one for each kind of call,
    /// where -1 is never: bid=0.5,double=0,show=-1
    #[arg(long, default_value = "0", allow_negative_numbers = true, value_parser = read_boldness)]
    boldness: Boldness,
    /// Any integer: a lasting character. Several robots take it and the numbers that follow
    #[arg(long, allow_negative_numbers = true, value_parser = read_persona)]
    persona: Option<i64>,
}

impl Character {
    pub fn options(&self) -> Options {
        let Self { level, skill, boldness, persona } = *self;
        Options { level, skill, boldness, persona, ..Options::default() }
    }
}

pub fn read_skill(text: &str) -> anyhow::Result<f32> {
    number_within(text, Options::SKILLS)
}

/// One number, or some of `bid=X`, `double=X` and `show=X`, joined by commas.
pub fn read_boldness(text: &str) -> anyhow::Result<Boldness> {
    if !text.contains('=') {
        return number_within(text, Boldness::RANGE).map(Boldness::of_all);
    }
    let mut values = [None; Boldness::CALLS.len()];
    for part in text.split([',', '，']) {
        let (name, value) = part.split_once('=').unwrap_or((part, ""));
        let at = Boldness::CALLS.iter().position(|&call| call == name.trim());
        let at =
            at.with_context(|| format!("{name:?} is none of {}", Boldness::CALLS.join(", ")))?;
        let value =
            number_within(value, Boldness::RANGE).map_err(|error| anyhow!("{name} {error}"))?;
        ensure!(values[at].replace(value).is_none(), "{name} is given twice");
    }
    Ok(Boldness::by_call(values.map(Option::unwrap_or_default)))
}

pub fn read_persona(text: &str) -> anyhow::Result<i64> {
    text.trim().parse().ok().context("must be an integer")
}

fn number_within(text: &str, range: RangeInclusive<f32>) -> anyhow::Result<f32> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.with_context(|| format!("must be a number from {} to {}", range.start(), range.end()))
}

pub fn open_weights(path: &Path) -> anyhow::Result<Arc<Weights>> {
    Weights::open(path).with_context(|| path.display().to_string())
}

/// A robot for `variant` with the weights of a file, or else the built-in ones.
pub fn robot_with(file: &Option<Arc<Weights>>, variant: Variant) -> anyhow::Result<Robot<'_>> {
    let Some(weights) = file.as_deref() else { return Ok(Robot::builtin(variant)) };
    let own = weights.variant();
    ensure!(own == variant, "--weights: the file is for the variant {own}, not {variant}");
    Ok(Robot { weights })
}

/// Reads a choice by its name, and lists the names in the help.
pub fn one_of<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::names()).try_map(|name| T::from_name(&name))
}

pub fn threads_or_all(threads: Option<usize>) -> usize {
    threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
}

/// Whether both paths lead to one file that exists.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    first.canonicalize().is_ok_and(|first| second.canonicalize().ok() == Some(first))
}
