//! `qipai audit`: ratings and suspicions, from files of finished games.

mod deal_lines;
mod grounds;
mod json;
mod page;
mod phrases;
mod reading;
mod repeats;
mod text;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use qipai::doudizhu::messages::Language;

use crate::common::{is_same_file, one_of};
use crate::play::locale;

/// How the example server names its robots. It lets no person have that name.
const EXAMPLES_ROBOTS: &str = "robot#";

#[derive(clap::Args)]
pub struct Args {
    /// JSON Lines of { "save", "accounts", "time" }, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print JSON in place of the text
    #[arg(long, conflicts_with = "html")]
    json: bool,
    /// Write a page for a browser in place of the text
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Leave out the accounts that start so, such as your own robots. Those that start with robot# always are
    #[arg(long, value_name = "PREFIX", allow_hyphen_values = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    leave_out: Vec<String>,
    /// English, or Chinese (中文) [default: that of the locale]
    #[arg(long, value_parser = one_of::<Language>())]
    language: Option<Language>,
    /// Threads to work on [default: all cores]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

pub fn run(mut args: Args) -> Result<()> {
    if let Some(page) = &args.html {
        let is_input = args.files.iter().any(|file| is_same_file(file, page));
        ensure!(!is_input, "--html: {} is one of the files, which would be lost", page.display());
        // Better now than after an hour's work.
        let opened = std::fs::File::options().append(true).create(true).open(page);
        opened.with_context(|| format!("cannot write {}", page.display()))?;
    }
    args.leave_out.push(EXAMPLES_ROBOTS.into());
    let threads = args.threads.map_or(0, usize::from);
    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
    let summary = reading::audit(&args.files, &args.leave_out)?;
    let language = args.language.unwrap_or_else(locale::language);
    match args.html {
        Some(path) => std::fs::write(&path, page::of(&summary, language))
            .with_context(|| format!("cannot write {}", path.display())),
        None if args.json => Ok(writeln!(std::io::stdout(), "{}", json::of(&summary))?),
        None => Ok(std::io::stdout().write_all(text::of(&summary, language).as_bytes())?),
    }
}
