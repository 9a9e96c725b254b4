//! `qipai train-guide`.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use qipai::doudizhu::endgame::train_guide;

#[derive(clap::Args)]
#[command(
    after_help = "The defaults made models/endgame_guide.bin, which is built into the solver."
)]
pub struct Args {
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many games to learn from
    #[arg(long, value_name = "N", default_value_t = 1_200_000)]
    games: u64,
    /// The seed of the deals and of the first weights
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(Args { out, games, seed }: Args) -> Result<()> {
    let name = || out.display().to_string();
    let mut file = File::create(&out).with_context(name)?;
    let bar = ProgressBar::new(games);
    let weights = train_guide(games, seed, || bar.inc(1));
    bar.finish_and_clear();
    file.write_all(&weights).with_context(name)
}
