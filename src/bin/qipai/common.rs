//! Arguments that several subcommands take.

use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use qipai::doudizhu::neural::Weights;

pub fn open_weights(path: &Path) -> anyhow::Result<Arc<Weights>> {
    Weights::open(path).with_context(|| path.display().to_string())
}

pub fn threads_or_all(threads: Option<usize>) -> usize {
    threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
}
