//! `qipai puzzle`.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use clap::builder::RangedU64ValueParser;
use indicatif::ProgressBar;
use qipai::doudizhu::puzzles::{PuzzleOrder, compose};
use qipai::doudizhu::rules::{Play, Rules};
use rayon::prelude::*;
use serde::Serialize;

use crate::common::threads_or_all;

/// Each thread composes this many between two writes, so that few wait for a slow one.
const BATCH_A_THREAD: usize = 64;

#[derive(clap::Args)]
#[command(after_help = "Example: qipai puzzle --count 500 --difficulty 4 > hard.jsonl")]
pub struct Args {
    /// How many puzzles to write
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u32,
    /// From 1 to 5
    #[arg(long, value_name = "N", default_value_t = PuzzleOrder::default().difficulty)]
    #[arg(value_parser = within(PuzzleOrder::DIFFICULTIES))]
    difficulty: usize,
    /// Two hands, or three: the landlord against two peasants
    #[arg(long, value_name = "N", default_value_t = PuzzleOrder::default().players)]
    #[arg(value_parser = within(PuzzleOrder::PLAYERS))]
    players: usize,
    /// The first puzzle's seed. The others take the numbers that follow
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    seed: i64,
    /// A preset, switches or both, such as douzero,no_four_two
    #[arg(long, default_value = "tournament")]
    rules: Rules,
    /// How many threads to use [default: all]
    #[arg(long, value_name = "N", value_parser = within(1..=1024))]
    threads: Option<usize>,
}

/// One line of the output.
#[derive(Serialize)]
struct Row {
    seed: i64,
    difficulty: usize,
    hands: Vec<String>,
    line: Vec<String>,
}

pub fn run(args: Args) -> Result<()> {
    let fits = args.seed.checked_add(args.count.saturating_sub(1).into()).is_some();
    ensure!(fits, "--seed: with --count, the seeds would pass {}", i64::MAX);
    let threads = threads_or_all(args.threads);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let bar = ProgressBar::new(args.count.into());
    let batch = threads * BATCH_A_THREAD;
    for first in (0..args.count).step_by(batch) {
        let numbers = (first..args.count).into_par_iter().take(batch).with_max_len(1);
        let rows = numbers.map(|number| row(&args, args.seed + i64::from(number)));
        let text: Result<String> = pool.install(|| rows.inspect(|_| bar.inc(1)).collect());
        let text = text?;
        bar.suspend(|| io::stdout().write_all(text.as_bytes()))?;
    }
    bar.finish_and_clear();
    Ok(())
}

fn row(&Args { difficulty, players, rules, .. }: &Args, seed: i64) -> Result<String> {
    let puzzle = compose(&rules, PuzzleOrder { seed: seed.cast_unsigned(), difficulty, players })?;
    let hands = puzzle.hands.iter().map(ToString::to_string).collect();
    let line = puzzle.line.iter().map(|&action| Play::cards_of(action).to_string()).collect();
    Ok(serde_json::to_string(&Row { seed, difficulty, hands, line })? + "\n")
}

fn within(range: std::ops::RangeInclusive<usize>) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(*range.start() as u64..=*range.end() as u64)
}
