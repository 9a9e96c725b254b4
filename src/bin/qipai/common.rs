//! Arguments that several subcommands take.

use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use qipai::doudizhu::bot::Robot;
use qipai::doudizhu::neural::Weights;
use qipai::doudizhu::rules::Rules;

pub fn open_weights(path: &Path) -> anyhow::Result<Arc<Weights>> {
    Weights::open(path).with_context(|| path.display().to_string())
}

/// A robot with the weights of a file, or else the built-in ones.
pub fn robot_with(rules: Rules, file: &Option<Arc<Weights>>) -> Robot<'_> {
    file.as_deref().map_or_else(|| Robot::new(rules), |weights| Robot { rules, weights })
}

pub fn threads_or_all(threads: Option<usize>) -> usize {
    threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
}
