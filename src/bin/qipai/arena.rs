//! `qipai arena`.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, bail, ensure};
use indicatif::ProgressBar;
use qipai::doudizhu::arena::{Entrant, Estimate, Fault, FaultCount, Faults, Match, Results};
use qipai::doudizhu::referee::{Bidding, Setup, Shuffle};
use qipai::doudizhu::robot::{Boldness, Goal, Level, Options, Robot};
use qipai::doudizhu::rules::{Rules, Variant};
use qipai::named::Named;

use crate::common::{
    one_of, open_weights, read_boldness, read_persona, read_skill, threads_or_all,
};

#[derive(clap::Args)]
pub struct Args {
    /// A level or a weight file, or both, with any of skill=X, boldness=X, bid=X, double=X, show=X,
    /// persona=N, goal=score,
    /// budget=N and snapshot, joined by commas: master,run/latest.weights,budget=64. Or baseline, a rule-based player. The results are this player's
    first: Player,
    /// Its opponent, written the same way
    second: Player,
    /// Deals, each played from both sides
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(2..=1_000_000_000))]
    deals: u64,
    /// Decides the deals
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The game to play
    #[arg(long, default_value = "standard", value_parser = one_of::<Variant>())]
    variant: Variant,
    /// A preset and switches, joined by commas
    #[arg(long, default_value = "tournament")]
    rules: String,
    /// Deal bomb-heavy hands
    #[arg(long)]
    no_shuffle: bool,
    /// Match only the bidding: the first player plays the cards for everybody
    #[arg(long, value_parser = ["points", "rob", "call"])]
    bidding: Option<String>,
    /// With --bidding: allow doubling, and let each player play its own cards
    #[arg(long, requires = "bidding")]
    whole_games: bool,
    /// With --whole-games: the greatest multiplier
    #[arg(long, requires = "whole_games", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    cap: Option<u64>,
    /// Threads to play on [default: all cores]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=512))]
    threads: Option<u16>,
}

#[derive(Clone, Default)]
struct Player {
    name: String,
    options: Options,
    /// The parts that give one kind of call its boldness.
    calls: Vec<String>,
    weights: Option<PathBuf>,
    snapshot: bool,
    baseline: bool,
}

impl FromStr for Player {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let mut player = Self { name: name.into(), ..Self::default() };
        name.split(',')
            .try_for_each(|part| player.set(part.trim()))
            .and_then(|()| player.set_boldness_by_call())
            .map_err(|error| format!("{error:#}"))?;
        Ok(player)
    }
}

impl Player {
    /// Fails unless this player can take part in such a match.
    fn check(&self, variant: Variant, bidding: Bidding, whole_games: bool) -> anyhow::Result<()> {
        let (is_standard, bids) = (variant == Variant::Standard, bidding != Bidding::None);
        ensure!(!(whole_games && self.snapshot), "a snapshot player cannot play --whole-games");
        ensure!(!(bids && self.baseline), "the baseline does not bid");
        ensure!(
            is_standard || self.options.level_in_force() != Level::Classic,
            "classic plays only the standard game: try baseline"
        );
        ensure!(
            is_standard || !bids || whole_games,
            "in the variant {variant}, --bidding needs --whole-games"
        );
        Ok(())
    }

    fn set_boldness_by_call(&mut self) -> anyhow::Result<()> {
        if !self.calls.is_empty() {
            ensure!(
                self.options.boldness == Boldness::default(),
                "boldness is given for all calls and for one"
            );
            self.options.boldness = read_boldness(&self.calls.join(","))?;
        }
        Ok(())
    }

    fn set(&mut self, part: &str) -> anyhow::Result<()> {
        const MOST: u32 = Options::MAX_BUDGET;
        match (part.split_once('='), Level::from_name(part)) {
            (Some(("goal", goal)), _) => {
                self.options.goal = Goal::from_name(goal).context("goal")?
            }
            (Some(("skill", skill)), _) => {
                self.options.skill = Some(read_skill(skill).context("skill")?)
            }
            (Some(("boldness", boldness)), _) => {
                self.options.boldness = read_boldness(boldness).context("boldness")?
            }
            (Some((call, _)), _) if Boldness::CALLS.contains(&call) => self.calls.push(part.into()),
            (Some(("persona", persona)), _) => {
                self.options.persona = Some(read_persona(persona).context("persona")?)
            }
            (Some(("budget", budget)), _) => {
                let budget = budget.parse().ok().filter(|budget| (1..=MOST).contains(budget));
                self.options.budget =
                    budget.with_context(|| format!("budget: must be 1 to {MOST}"))?;
            }
            (_, Ok(level)) => self.options.level = level,
            _ if part == "baseline" => self.baseline = true,
            _ if part == "snapshot" => self.snapshot = true,
            _ if PathBuf::from(part).exists() => self.weights = Some(part.into()),
            (_, Err(error)) => bail!("{part:?} is no file, and a level {error}"),
        }
        Ok(())
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let Args { deals, seed, variant, whole_games, .. } = args;
    let rules = Rules::read_in_effect(variant, &args.rules).context("--rules")?;
    let bidding = Bidding::from_name(args.bidding.as_deref().unwrap_or("none"))?;
    Setup { bidding, ..Setup::usual(rules) }.checked()?;
    let players = [&args.first, &args.second];
    for player in players {
        player.check(variant, bidding, whole_games)?;
    }
    let [first, second] =
        players.map(|player| player.weights.as_deref().map(open_weights).transpose());
    let files = [first?, second?];
    if let Some(weights) = files.iter().flatten().find(|weights| weights.variant() != variant) {
        bail!("a weight file is for the variant {0}: add --variant {0}", weights.variant());
    }
    let entrants = [0, 1].map(|at| Entrant {
        robot: files[at]
            .as_deref()
            .map_or_else(|| Robot::builtin(variant), |weights| Robot { weights }),
        baseline: players[at].baseline,
        options: players[at].options,
        snapshot: players[at].snapshot,
    });
    let shuffle = if args.no_shuffle { Shuffle::Clumped } else { Shuffle::default() };
    let bar = ProgressBar::new(deals);
    let tally =
        Match { entrants, rules, deals, seed, shuffle, bidding, whole_games, cap: args.cap }
            .run(threads_or_all(args.threads.map(usize::from)), || bar.inc(1));
    bar.finish_and_clear();

    let show = |Estimate { mean, error }| format!("{mean:.4} ± {error:.4}");
    let row = |name: &str, Results { overall, landlord, peasants }| {
        let [overall, landlord, peasants] = [overall, landlord, peasants].map(show);
        format!("{name:4}{overall}   landlord {landlord}   peasants {peasants}\n")
    };
    let results = match bidding {
        Bidding::None => row("WP", tally.wins()) + &row("ADP", tally.points()),
        _ => format!("points a game {}\n", show(tally.points().overall)),
    };
    let plays_cards = whole_games || bidding == Bidding::None;
    let faults = if plays_cards { fault_lines(tally.faults()) } else { String::new() };
    let heading = format!(
        "{} against {}: {deals} duplicate deals, seed {seed}, ± 1 standard error",
        args.first.name, args.second.name
    );
    Ok(std::io::Write::write_all(
        &mut std::io::stdout(),
        format!("{heading}\n{results}{faults}").as_bytes(),
    )?)
}

fn fault_lines(faults: Faults) -> String {
    let line = |&fault: &Fault| {
        let FaultCount { chances, made } = faults.of(fault);
        format!("{}: {made} of {chances}\n", fault.name())
    };
    Fault::ALL.iter().map(line).collect()
}
