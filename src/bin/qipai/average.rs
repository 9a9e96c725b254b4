//! `qipai average`.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use qipai::doudizhu::train::average;

use crate::common::open_weights;

#[derive(clap::Args)]
pub struct Args {
    /// The weights at the end of a run
    trained: PathBuf,
    /// Those that it started from
    start: PathBuf,
    /// A new file for the result
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (trained, start) = (open_weights(&args.trained)?, open_weights(&args.start)?);
    let mean =
        average(&trained, &start).context("the two files differ in their variant or widths")?;
    File::create_new(&args.out)
        .and_then(|mut file| file.write_all(&mean.to_bytes()))
        .with_context(|| format!("cannot write {}", args.out.display()))
}
