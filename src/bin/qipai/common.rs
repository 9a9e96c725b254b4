//! Arguments that several subcommands take.

use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use qipai::doudizhu::bot::Robot;
use qipai::doudizhu::neural::Weights;
use qipai::named::Named;

pub fn open_weights(path: &Path) -> anyhow::Result<Arc<Weights>> {
    Weights::open(path).with_context(|| path.display().to_string())
}

/// A robot with the weights of a file, or else the built-in ones.
pub fn robot_with(file: &Option<Arc<Weights>>) -> Robot<'_> {
    file.as_deref().map_or_else(Robot::default, |weights| Robot { weights })
}

/// Reads a choice by its name, and lists the names in the help.
pub fn one_of<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::names()).try_map(|name| T::from_name(&name))
}

pub fn threads_or_all(threads: Option<usize>) -> usize {
    threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
}
