//! Finding the saved game in what the user gives: a file, a line of a log or the string itself.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use qipai::doudizhu::referee::Game;

use crate::lines::{Line, Lines};

const START: &str = "ddz";
const MOST_LINES: u64 = 10_000;

pub fn load(given: &Path) -> Result<Game> {
    let text = given.to_string_lossy();
    let saves: Vec<_> = saves_in(&text).collect();
    match saves[..] {
        [saved] if !given.exists() => Ok(Game::load(saved)?),
        [_, _, ..] if !given.exists() => bail!("that is {} saved games: give one", saves.len()),
        _ => {
            let source = if text == "-" { "standard input" } else { &text };
            load_from(Lines::open(Some(given))?).with_context(|| source.to_owned())
        }
    }
}

fn load_from(mut lines: Lines) -> Result<Game> {
    let mut found: Option<Line> = None;
    while let Some(Line { number, text }) = lines.next_even_if_blank(&mut io::sink())? {
        ensure!(number <= MOST_LINES, "over {MOST_LINES} lines long: give the saved game alone");
        for saved in saves_in(&text) {
            let first = found.get_or_insert_with(|| Line { number, text: saved.into() });
            ensure!(
                first.text == saved,
                "line {number} has a saved game other than that on line {}: give one",
                first.number
            );
        }
    }
    let Line { number, text } =
        found.context("no saved game found: one starts with ddz and its version, as in ddz1:")?;
    Game::load(&text).with_context(|| format!("line {number}"))
}

/// Whatever starts as a saved game does, without the quotes, labels and punctuation around it.
fn saves_in(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |mark: char| !mark.is_ascii_graphic() || "\"'`,;|<>\\".contains(mark);
    text.split(is_separator).filter_map(|word| {
        let mut tails = word.match_indices(START).map(|(at, _)| &word[at..]);
        let saved = tails.find(|tail| has_version(&tail[START.len()..]))?;
        Some(saved.trim_end_matches(|mark: char| mark.is_ascii_punctuation()))
    })
}

fn has_version(after_start: &str) -> bool {
    after_start.split_once(':').is_some_and(|(version, _)| version.parse::<u32>().is_ok())
}
