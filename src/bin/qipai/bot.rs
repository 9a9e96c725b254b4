//! `qipai bot`: one line in, one move out.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, bail};
use qipai::doudizhu::bot::{Goal, Options};
use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::game::{Seat, Turn, View};
use qipai::doudizhu::rules::Rules;
use qipai::named::Named;

use crate::common::{Character, one_of, open_weights, robot_with};
use crate::lines::{Line, Lines};

/// Reads lines of SEAT HAND BOTTOM MOVE MOVE ..., and answers each with cards or "pass". The seats
/// are 0 landlord, 1 down and 2 up, and the moves start with the landlord's first lead.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    character: Character,
    /// What to play for
    #[arg(long, default_value = Goal::default().name(), value_parser = one_of::<Goal>())]
    goal: Goal,
    /// A preset and switches, joined by commas
    #[arg(long, default_value = "tournament")]
    rules: Rules,
    /// Decides the weaker levels' mistakes and the imagined deals
    #[arg(long, default_value_t = Options::default().seed)]
    seed: u64,
    /// The most deals that master imagines for a move
    #[arg(long, default_value_t = Options::default().budget,
        value_parser = clap::value_parser!(u32).range(1..=i64::from(Options::MAX_BUDGET)))]
    budget: u32,
    /// A weight file to play with
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

pub fn run(Args { character, goal, rules, seed, budget, weights }: Args) -> anyhow::Result<()> {
    let file = weights.as_deref().map(open_weights).transpose()?;
    let robot = robot_with(&file);
    let options = Options { goal, seed, budget, ..character.options() };
    let (mut lines, mut output) = (Lines::open(None)?, std::io::stdout().lock());
    while let Some(Line { number, text }) = lines.next(&mut output)? {
        let view = read_view(&rules, &text).with_context(|| format!("line {number}"))?;
        match robot.choose(&view, &options) {
            Some(play) => writeln!(output, "{play}")?,
            None => writeln!(output, "pass")?,
        }
    }
    Ok(())
}

fn read_view(rules: &Rules, line: &str) -> anyhow::Result<View> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let [seat, hand, bottom, moves @ ..] = words.as_slice() else {
        bail!("expected SEAT HAND BOTTOM MOVE MOVE ...");
    };
    let Some(&seat) = seat.parse().ok().and_then(|number: usize| Seat::ALL.get(number)) else {
        bail!("seat: must be 0, 1 or 2");
    };
    let (hand, bottom) = (hand.parse().context("hand")?, bottom.parse().context("bottom")?);
    let turn = |(word, number): (&&str, usize)| {
        word.parse::<Hand>().map(Turn::from).with_context(|| format!("history[{number}]"))
    };
    let turns: Vec<Turn> = moves.iter().zip(1..).map(turn).collect::<Result<_, _>>()?;
    // Another program referees, and may have let through more than these rules do.
    let view_under = |rules| View::from_history(&rules, Some(seat), hand, bottom, &turns);
    let view = view_under(*rules).or_else(|_| view_under(rules.loosened()))?;
    view.require_turn()?;
    Ok(view)
}
