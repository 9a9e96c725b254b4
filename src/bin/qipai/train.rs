//! `qipai train`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use qipai::doudizhu::encoding::Weights;
use qipai::doudizhu::rules::Variant;
use qipai::doudizhu::train::{Recipe, Stage, Trainer, Widths};

use crate::common::{one_of, open_weights, threads_or_all};

/// Games between two lines of the log, and two saves of the latest weights.
const REPORT_EVERY: u64 = 100_000;
const LATEST: &str = "latest.weights";

#[derive(clap::Args)]
pub struct Args {
    /// The game to learn [default: that of --from, or standard]
    #[arg(long, value_parser = one_of::<Variant>())]
    variant: Option<Variant>,
    /// The folder for log.tsv, latest.weights and the checkpoints
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Go on from this weight file, at the point of the run that its games have reached. The last
    /// one given counts
    #[arg(long, value_name = "FILE", overrides_with = "from")]
    from: Option<PathBuf>,
    /// Games of self-play in all, counting those of --from
    #[arg(long, default_value_t = Recipe::default().games)]
    games: u64,
    /// Games that only the judge (win chances, card counting) and the bidder learn from afterwards
    #[arg(long, default_value_t = Recipe::default().judge_games)]
    judge_games: u64,
    /// Games between two checkpoints that are kept
    #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    checkpoint_every: u64,
    /// The first step size; it falls in a line to nothing
    #[arg(long, default_value_t = Recipe::default().rate)]
    rate: f32,
    /// First-layer units of the actor [default: those of --from, or the usual]
    #[arg(long)]
    actor_width: Option<usize>,
    /// First-layer units of the critic [default: those of --from, or the usual]
    #[arg(long)]
    critic_width: Option<usize>,
    /// First-layer units of the judge [default: those of --from, or the usual]
    #[arg(long)]
    judge_width: Option<usize>,
    /// Decides the first weights and every deal
    #[arg(long, default_value_t = Recipe::default().seed)]
    seed: u64,
    /// Threads to play on [default: all cores]
    #[arg(long)]
    threads: Option<usize>,
}

/// A run, and the folder that it writes to.
struct Run<'a> {
    args: &'a Args,
    trainer: Trainer,
    log: File,
    started: Instant,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let Args { games, judge_games, rate, seed, .. } = args;
    let widths =
        Widths { actor: args.actor_width, critic: args.critic_width, judge: args.judge_width };
    let from = starting_weights(&args)?;
    let variant = args.variant.or(from.as_ref().map(|from| from.variant())).unwrap_or_default();
    let recipe = Recipe {
        variant,
        games,
        judge_games,
        rate,
        widths,
        seed,
        threads: threads_or_all(args.threads),
    };
    let trainer = Trainer::new(recipe, from.as_deref())?;
    let log =
        open_log(&args.out).with_context(|| format!("cannot write to {}", args.out.display()))?;
    let (mut run, latest) =
        (Run { args: &args, trainer, log, started: Instant::now() }, args.out.join(LATEST));
    // From now on there is something to resume from, and another run sees that the folder is taken.
    if !latest.exists() {
        save(run.trainer.weights(), &latest)?;
    }
    while let Some(stage) = run.trainer.stage() {
        run.finish(stage)?;
    }
    let games = run.trainer.weights().games();
    println!("{} holds the weights after {games} games", latest.display());
    Ok(())
}

/// The weights that `--from` names, provided that going on from them overwrites no other run's.
fn starting_weights(args: &Args) -> anyhow::Result<Option<Arc<Weights>>> {
    let latest = args.out.join(LATEST);
    let furthest = furthest_weights(&args.out);
    let from = match &args.from {
        // The run was stopped before it had saved anything.
        Some(from) if furthest.is_none() && is_same_path(from, &latest) => None,
        from => from.as_deref().map(open_weights).transpose()?,
    };
    if let Some(furthest) = furthest {
        let goes_on = from
            .as_ref()
            .filter(|from| args.variant.is_none_or(|variant| variant == from.variant()))
            .is_some_and(|from| Weights::open(&furthest).is_ok_and(|found| found == *from));
        let furthest = furthest.display();
        ensure!(
            goes_on,
            "{furthest} exists: go on with --from {furthest}, or choose another --out"
        );
    }
    Ok(from)
}

/// The latest weights of the run in `folder`, or else its last checkpoint.
fn furthest_weights(folder: &Path) -> Option<PathBuf> {
    let latest = folder.join(LATEST);
    let games = |path: &Path| -> Option<u64> {
        path.file_name()?.to_str()?.strip_suffix(".weights")?.parse().ok()
    };
    let paths = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    let checkpoint = paths.filter(|path| games(path).is_some()).max_by_key(|path| games(path));
    if latest.exists() { Some(latest) } else { checkpoint }
}

/// Whether two paths, which need not exist, are spelt alike once they are absolute.
fn is_same_path(first: &Path, second: &Path) -> bool {
    std::path::absolute(first)
        .is_ok_and(|first| std::path::absolute(second).is_ok_and(|second| first == second))
}

impl Run<'_> {
    /// Plays the rest of `stage`, logging and saving on the way.
    fn finish(&mut self, stage: Stage) -> anyhow::Result<()> {
        let name = if stage == Stage::Play { "play" } else { "judge" };
        let (mut done, all) = self.trainer.progress(stage);
        let style = ProgressStyle::with_template(
            "{prefix:5} {wide_bar} {human_pos}/{human_len} games, {eta} left {msg}",
        )?;
        let bar = ProgressBar::new(all).with_style(style).with_prefix(name).with_position(done);
        bar.reset_eta();
        while done < all {
            self.trainer.step();
            let before = done;
            (done, _) = self.trainer.progress(stage);
            let passed = |every: u64| done / every > before / every;
            bar.set_position(done);
            if passed(REPORT_EVERY) || done == all {
                let (report, seconds) =
                    (self.trainer.take_report(), self.started.elapsed().as_secs());
                let (wins, error) = (report.landlord_wins(), report.error());
                writeln!(self.log, "{name}\t{done}\t{seconds}\t{wins:.4}\t{error:.4}")?;
                bar.set_message(format!("(landlord wins {wins:.3}, error {error:.3})"));
            }
            let is_checkpoint = stage == Stage::Play && passed(self.args.checkpoint_every);
            if passed(REPORT_EVERY) || done == all || is_checkpoint {
                save(self.trainer.weights(), &self.args.out.join(LATEST))?;
            }
            if is_checkpoint {
                save(self.trainer.weights(), &self.args.out.join(format!("{done:09}.weights")))?;
            }
        }
        bar.finish();
        Ok(())
    }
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
