//! `qipai train`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};
use qipai::doudizhu::neural::Weights;
use qipai::doudizhu::train::{Recipe, Stage, Trainer};

use crate::common::{open_weights, threads_or_all};

/// Games between two lines of the log, and two saves of the latest weights.
const REPORT_EVERY: u64 = 100_000;

#[derive(clap::Args)]
pub struct Args {
    /// The folder for log.tsv, latest.weights and the checkpoints
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Go on from this weight file, at the point of the run that its games have reached
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Games of self-play in all, counting those of --from
    #[arg(long, default_value_t = Recipe::default().games)]
    games: u64,
    /// Games that the judge (win chances, bids and card counting) learns from afterwards
    #[arg(long, default_value_t = Recipe::default().judge_games)]
    judge_games: u64,
    /// Games between two checkpoints that are kept
    #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    checkpoint_every: u64,
    /// The first step size; it falls in a line to nothing
    #[arg(long, default_value_t = Recipe::default().rate)]
    rate: f32,
    /// First-layer units of a new actor
    #[arg(long, default_value_t = Recipe::default().widths[0], conflicts_with = "from")]
    actor_width: usize,
    /// First-layer units of a new critic
    #[arg(long, default_value_t = Recipe::default().widths[1], conflicts_with = "from")]
    critic_width: usize,
    /// First-layer units of the judge
    #[arg(long, default_value_t = Recipe::default().widths[2])]
    judge_width: usize,
    /// Decides the first weights and every deal
    #[arg(long, default_value_t = Recipe::default().seed)]
    seed: u64,
    /// Threads to play on [default: all cores]
    #[arg(long)]
    threads: Option<usize>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let Args { games, judge_games, rate, seed, .. } = args;
    let (widths, threads) =
        ([args.actor_width, args.critic_width, args.judge_width], threads_or_all(args.threads));
    let checkpoint = args.from.as_deref().map(open_weights).transpose()?;
    let mut trainer = Trainer::new(
        Recipe { games, judge_games, rate, widths, seed, threads },
        checkpoint.as_deref(),
    )?;
    let latest = args.out.join("latest.weights");
    anyhow::ensure!(
        checkpoint.is_some() || !latest.exists(),
        "{} exists: go on with --from, or choose another --out",
        latest.display()
    );
    let mut log =
        open_log(&args.out).with_context(|| format!("cannot write to {}", args.out.display()))?;
    let started = Instant::now();
    while let Some(stage) = trainer.stage() {
        let name = if stage == Stage::Play { "play" } else { "judge" };
        let (mut done, all) = trainer.progress(stage);
        let style = ProgressStyle::with_template(
            "{prefix:5} {wide_bar} {human_pos}/{human_len} games, {eta} left {msg}",
        )?;
        let bar = ProgressBar::new(all).with_style(style).with_prefix(name).with_position(done);
        bar.reset_eta();
        while done < all {
            trainer.step();
            let before = std::mem::replace(&mut done, trainer.progress(stage).0);
            let passed = |every: u64| done / every > before / every;
            bar.set_position(done);
            if passed(REPORT_EVERY) || done == all {
                let (report, seconds) = (trainer.take_report(), started.elapsed().as_secs());
                let (wins, error) = (report.landlord_wins(), report.error());
                writeln!(log, "{name}\t{done}\t{seconds}\t{wins:.4}\t{error:.4}")?;
                bar.set_message(format!("(landlord wins {wins:.3}, error {error:.3})"));
                save(trainer.weights(), &latest)?;
            }
            if stage == Stage::Play && passed(args.checkpoint_every) {
                save(trainer.weights(), &args.out.join(format!("{done:09}.weights")))?;
            }
        }
        bar.finish();
    }
    save(trainer.weights(), &latest)?;
    println!("{} holds the weights after {} games", latest.display(), trainer.weights().games());
    Ok(())
}

fn open_log(folder: &Path) -> std::io::Result<File> {
    fs::create_dir_all(folder)?;
    let mut log = File::options().append(true).create(true).open(folder.join("log.tsv"))?;
    if log.metadata()?.len() == 0 {
        writeln!(log, "stage\tgames\tseconds\tlandlord_wins\terror")?;
    }
    Ok(log)
}

/// Replaces the file in one step, so that a run stopped at any moment leaves whole weights.
fn save(weights: &Weights, path: &Path) -> anyhow::Result<()> {
    let draft = path.with_extension("draft");
    fs::write(&draft, weights.to_bytes())
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
