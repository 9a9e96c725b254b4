//! `qipai mahjong`.

mod deals;
mod odds;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use qipai::mahjong::{ByOdds, Turn};
use qipai::named::{Named, UnknownName};

use crate::lines::Lines;
use deals::Deals;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Args {
    /// Three lines a game: Chen's hand, Lu's hand and the pile [default: standard input]
    file: Option<PathBuf>,
    /// Tell every turn before the result
    #[arg(long)]
    turns: bool,
    /// Who guesses by the exact odds instead of the contest's rule: C, L or both
    #[arg(long, value_name = "WHO", value_parser = read_by_odds)]
    by_odds: Option<ByOdds>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// The exact odds of each hidden tile, and the best guess
    Odds(odds::Args),
}

fn read_by_odds(text: &str) -> Result<ByOdds, UnknownName> {
    text.parse().map_err(|_| UnknownName { known: ByOdds::names().collect() })
}

pub fn run(args: Args) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match args.command {
        Some(Command::Odds(args)) => odds::run(args, &mut out)?,
        None => play(&args, &mut out)?,
    }
    Ok(out.flush()?)
}

fn play(args: &Args, out: &mut impl Write) -> Result<()> {
    let strategies = args.by_odds.map(ByOdds::strategies).unwrap_or_default();
    let mut deals = Deals::new(Lines::open(args.file.as_deref())?);
    while let Some(deal) = deals.next(out)? {
        let outcome = deal.play(strategies);
        if args.turns {
            (1..).zip(&outcome.turns).try_for_each(|(number, turn)| tell(number, turn, out))?;
        }
        writeln!(out, "{}\n{}", outcome.winner.letter(), outcome.hidden)?;
    }
    Ok(())
}

fn tell(number: usize, turn: &Turn, out: &mut impl Write) -> io::Result<()> {
    let Turn { player, place, could_be, guess, .. } = *turn;
    let drew = turn.drew.map_or(String::new(), |tile| format!(" draws {tile} and"));
    let verdict = match turn.opened() {
        _ if turn.hit() => "hit".into(),
        Some(tile) => format!("miss, {tile} opens"),
        None => "miss".into(),
    };
    let name = player.name();
    writeln!(
        out,
        "{number}. {name}{drew} names {guess} at place {place} (of {could_be}): {verdict}"
    )
}
