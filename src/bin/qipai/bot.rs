//! `qipai bot`: one line in, one move out.

use std::io::{BufRead, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use qipai::doudizhu::bot::{Goal, Level, Options, Robot};
use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::game::{Seat, Turn, View};
use qipai::doudizhu::neural::Weights;
use qipai::doudizhu::rules::Rules;

use crate::common::open_weights;

/// Bytes in a line. The longest game takes about a tenth of this.
const MAX_LINE: usize = 8192;

/// Reads lines of SEAT HAND BOTTOM MOVE MOVE ..., and answers each with cards or "pass". The seats
/// are 0 landlord, 1 down and 2 up, and the moves start with the landlord's first lead.
#[derive(clap::Args)]
pub struct Args {
    /// classic, easy, normal, strong or master
    #[arg(long, default_value = Level::default().name())]
    level: Level,
    /// win or score
    #[arg(long, default_value = Goal::default().name())]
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

pub fn run(Args { level, goal, rules, seed, budget, weights }: Args) -> anyhow::Result<()> {
    let file = weights.as_deref().map(open_weights).transpose()?;
    let robot = Robot { rules, weights: file.as_deref().unwrap_or_else(|| Weights::builtin()) };
    let options = Options { level, goal, seed, budget };
    let (mut input, mut output) = (std::io::stdin().lock(), std::io::stdout().lock());
    for number in 1u64.. {
        let mut line = Vec::new();
        if input.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if let Some(view) = read_view(&rules, &line).with_context(|| format!("line {number}"))? {
            match robot.choose(&view, &options) {
                Some(play) => writeln!(output, "{play}")?,
                None => writeln!(output, "pass")?,
            }
            output.flush()?;
        }
    }
    Ok(())
}

/// `None` for a blank line.
fn read_view(rules: &Rules, line: &[u8]) -> anyhow::Result<Option<View>> {
    ensure!(line.len() <= MAX_LINE, "longer than {MAX_LINE} bytes");
    let line = std::str::from_utf8(line).context("not UTF-8")?;
    let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
    let [seat, hand, bottom, moves @ ..] = words.as_slice() else {
        ensure!(words.is_empty(), "expected SEAT HAND BOTTOM MOVE MOVE ...");
        return Ok(None);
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
    let view_under = |rules| View::from_history(rules, Some(seat), hand, bottom, &turns);
    let view = view_under(rules).or_else(|_| view_under(&Rules::LOOSEST))?;
    view.require_turn()?;
    Ok(Some(view))
}
