//! Finding the saved game in what the user gives: a log, JSON, HTML or the string itself.

use std::io;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use qipai::doudizhu::referee::Game;
use serde::Deserialize;

use crate::lines::{Line, Lines};

const START: &str = "ddz";
/// Room for a day's log, or for an export that is all one line.
const MOST_BYTES: usize = 256 << 20;
/// As in JSON inside JSON inside a page.
const MOST_ESCAPINGS: usize = 3;

pub struct Saved {
    pub game: Game,
    /// Who played it, if its line is one of the example server's finished deals.
    pub accounts: Vec<String>,
}

#[derive(Deserialize)]
struct FinishedDeal {
    accounts: Vec<String>,
}

/// The game with the `wanted` number, counted from 1, or else the last.
pub fn load(given: &Path, wanted: Option<NonZeroUsize>) -> Result<Saved> {
    let (text, mut search) = (given.to_string_lossy(), Search { wanted, ..Search::default() });
    if !given.exists() {
        search.look_in(1, &text);
    }
    if search.count > 0 {
        return search.game();
    }
    let lines = Lines::open(Some(given))?.of_at_most(MOST_BYTES);
    let source = if text == "-" { "standard input" } else { &text };
    search.read(lines).and_then(|()| search.game()).with_context(|| source.to_owned())
}

#[derive(Default)]
struct Search {
    wanted: Option<NonZeroUsize>,
    /// The games so far. One that is repeated at once, as logs do, counts once.
    count: usize,
    latest: String,
    chosen: Option<Line>,
    accounts: Vec<String>,
}

impl Search {
    fn read(&mut self, mut lines: Lines) -> Result<()> {
        let mut bytes = 0;
        while let Some(Line { number, text }) = lines.next_even_if_blank(&mut io::sink())? {
            bytes += text.len() + 1;
            ensure!(bytes <= MOST_BYTES, "over {} MiB long: give a part of it", MOST_BYTES >> 20);
            self.look_in(number, &text);
        }
        Ok(())
    }

    fn look_in(&mut self, number: u64, line: &str) {
        let Some(start) = line.find(START) else { return };
        let text = (0..MOST_ESCAPINGS).fold(line[start..].to_owned(), |text, _| unescaped(&text));
        let earlier = self.count;
        for saved in saves_in(&text) {
            if saved != self.latest {
                (self.count, self.latest) = (self.count + 1, saved.into());
                if self.wanted.is_none_or(|wanted| wanted.get() == self.count) {
                    self.chosen = Some(Line { number, text: saved.into() });
                }
            }
        }
        if self.count > earlier && self.chosen.as_ref().is_some_and(|each| each.number == number) {
            let deal = serde_json::from_str::<FinishedDeal>(line);
            self.accounts = deal.map(|deal| deal.accounts).unwrap_or_default();
        }
    }

    fn game(self) -> Result<Saved> {
        let count = self.count;
        ensure!(count > 0, "no saved game found: one starts with ddz and its version, as in ddz2:");
        let chosen =
            self.chosen.as_ref().with_context(|| format!("--game: the last is number {count}"))?;
        if self.wanted.is_none() && count > 1 {
            eprintln!(
                "qipai: this is the last of {count} saved games; choose another with --game N"
            );
        }
        let game = Game::load(&chosen.text).with_context(|| format!("line {}", chosen.number))?;
        Ok(Saved { game, accounts: self.accounts })
    }
}

/// `text` without one layer of HTML's escapes, and one of JSON's in each word.
fn unescaped(text: &str) -> String {
    let text = html_escape::decode_html_entities(text);
    let words = text.split(|mark: char| mark == '"' || mark.is_whitespace()).filter_map(|word| {
        // A backslash at the end escaped the quote that followed.
        let word = word[word.find(START)?..].trim_end_matches('\\');
        Some(serde_json::from_str(&format!("\"{word}\"")).unwrap_or_else(|_| word.to_owned()))
    });
    words.collect::<Vec<String>>().join(" ")
}

/// Whatever starts as a saved game does, without the labels and punctuation around it.
fn saves_in(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |mark: char| !mark.is_ascii_alphanumeric() && !":=&%.*_-".contains(mark);
    text.split(is_separator).filter_map(|word| {
        let mut tails = word.match_indices(START).map(|(at, _)| &word[at..]);
        let saved = tails.find(|tail| has_version(&tail[START.len()..]))?;
        Some(saved.trim_end_matches(|mark: char| mark.is_ascii_punctuation()))
    })
}

fn has_version(after_start: &str) -> bool {
    let digits = after_start.bytes().take_while(u8::is_ascii_digit).count();
    digits > 0 && after_start[digits..].starts_with(':')
}
