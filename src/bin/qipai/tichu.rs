//! `qipai tichu`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use qipai::tichu::{Cards, FULL_HAND, Grand, Pattern, Question};

use crate::lines::Lines;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Args {
    /// One hand of eight cards a line, such as D23468AA; 0 ends them [default: standard input]
    file: Option<PathBuf>,
    /// After each call, print the deals (of 12271512) that bring DPA, DAA, PAAA and DPMd
    #[arg(long)]
    counts: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// The exact chance of holding any of some patterns, before the exchange
    Odds {
        /// The cards dealt so far, which may be ""; a suit (g, k, b or r) follows its rank
        hand: Cards,
        /// Cards such as DPA, or bomb, four_of_a_kind or straight_flush
        #[arg(required = true)]
        patterns: Vec<Pattern>,
        /// The size of the complete hand
        #[arg(long, default_value_t = FULL_HAND)]
        size: usize,
        /// Cards known to be elsewhere
        #[arg(long)]
        gone: Option<Cards>,
    },
}

pub fn run(args: Args) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match args.command {
        None => judge(Lines::open(args.file.as_deref())?, args.counts, &mut out)?,
        Some(Command::Odds { hand, patterns, size, gone }) => {
            let chance = Question { hand, gone: gone.unwrap_or_default(), size }.odds(&patterns)?;
            let percent = 100.0 * chance.probability();
            writeln!(out, "{}/{} = {percent:.4}%", chance.count, chance.total)?;
        }
    }
    Ok(out.flush()?)
}

fn judge(mut lines: Lines, counts: bool, out: &mut impl Write) -> Result<()> {
    while let Some(line) = lines.next(out)?.filter(|line| !["0", "０"].contains(&&*line.text)) {
        let grand = read_hand(&line.text).with_context(|| format!("line {}", line.number))?;
        out.write_all(if grand.calls() { b"Grand Tichu!" } else { b"..." })?;
        if counts {
            grand.chances.iter().try_for_each(|chance| write!(out, "\t{}", chance.count))?;
        }
        out.write_all(b"\n")?;
    }
    Ok(())
}

fn read_hand(text: &str) -> Result<Grand> {
    Ok(Grand::new(&text.parse()?)?)
}
