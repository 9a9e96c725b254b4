//! The arguments of `qipai solve`, and the puzzle that they state.

use std::num::NonZeroUsize;

use anyhow::{Context, Result, anyhow, ensure};
use qipai::doudizhu::cards::{Hand, Letters};
use qipai::doudizhu::endgame::{DEFAULT_BUDGET, MAX_BUDGET, Puzzle};
use qipai::doudizhu::rules::{Play, Rules, Variant};
use qipai::named::Named;

#[derive(clap::Args)]
#[command(after_help = "Example: qipai solve 3455KK 345522 --play")]
pub struct Args {
    /// Two or three hands in playing order. The first is the landlord's, against the rest
    #[arg(value_name = "HAND", required = true)]
    hands: Vec<String>,
    /// The hand to move
    #[arg(long, value_name = "N", default_value = "1")]
    turn: NonZeroUsize,
    /// The play to beat
    #[arg(long, value_name = "CARDS")]
    last: Option<String>,
    /// The hand that made it [default: the one before]
    #[arg(long, value_name = "N", requires = "last")]
    last_by: Option<NonZeroUsize>,
    /// A preset, switches or both, such as douzero,no_four_two
    #[arg(long, default_value = "tournament")]
    pub rules: Rules,
    #[arg(long, hide = true, value_parser = refuse_variants)]
    variant: Option<Variant>,
    /// More spellings of cards, such as X=B,D=R
    #[arg(long, value_name = "TEXT=CARD", value_delimiter = ',')]
    letters: Vec<String>,
    /// The most positions to visit for one answer
    #[arg(long, value_name = "N", default_value_t = DEFAULT_BUDGET)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_BUDGET))]
    pub budget: u64,
    /// Stop at one winning play, which can take far less
    #[arg(long, conflicts_with_all = ["play", "play_as"])]
    pub one_play: bool,
    /// Play the puzzle out against the solver, as the side to move
    #[arg(long)]
    play: bool,
    /// Play it out as the side of this hand
    #[arg(long, value_name = "N")]
    play_as: Option<NonZeroUsize>,
}

impl Args {
    /// The usual spellings of cards, and those of `--letters`.
    pub fn letters(&self) -> Result<Letters> {
        let mut letters = Letters::default();
        for entry in &self.letters {
            add_spelling(&mut letters, entry).context("--letters")?;
        }
        Ok(letters)
    }

    pub fn puzzle(&self, letters: &Letters) -> Result<Puzzle> {
        let read_hand = |(text, number): (&String, usize)| {
            read_cards(letters, text).with_context(|| format!("hands[{number}]"))
        };
        Ok(Puzzle {
            hands: self.hands.iter().zip(1..).map(read_hand).collect::<Result<_>>()?,
            turn: index(self.turn),
            last: self.last_play(letters).context("--last")?,
            last_by: self.last_by.map(index),
        })
    }

    /// A hand of the side that the user plays, if the puzzle is to be played out.
    pub fn user(&self) -> Option<usize> {
        self.play_as.or(self.play.then_some(self.turn)).map(index)
    }

    fn last_play(&self, letters: &Letters) -> Result<Option<Play>> {
        let cards = read_cards(letters, self.last.as_deref().unwrap_or(""))?;
        if cards.is_empty() {
            return Ok(None);
        }
        let group = self.rules.classify(cards).context("those cards do not make a play")?;
        Ok(Some(Play { cards, group }))
    }
}

/// People count hands from 1, and puzzles from 0.
fn index(number: NonZeroUsize) -> usize {
    number.get() - 1
}

fn add_spelling(letters: &mut Letters, entry: &str) -> Result<()> {
    let malformed = || format!("{entry:?} is not like X=B");
    let (text, card) = entry.rsplit_once('=').with_context(malformed)?;
    let card = card.parse::<Hand>().ok().filter(|card| card.len() <= 1).with_context(malformed)?;
    Ok(letters.add(text, card.ranks().lowest())?)
}

fn read_cards(letters: &Letters, text: &str) -> Result<Hand> {
    letters.read(text).map_err(|error| {
        let advice = if error.needs_a_spelling() { ": name it with --letters" } else { "" };
        anyhow!("{error}{advice}")
    })
}

/// The other commands take `--variant`, so this one says why it does not.
fn refuse_variants(name: &str) -> Result<Variant> {
    ensure!(name == Variant::Standard.name(), "the solver knows only the standard game");
    Ok(Variant::Standard)
}
