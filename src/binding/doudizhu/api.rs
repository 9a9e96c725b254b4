//! A server's habits, as `with` sets them.

use std::rc::Rc;

use super::weight_file::WeightFile;
use crate::binding::arg::Arg;
use crate::binding::error::{Error, Result};
use crate::binding::host::Value;
use crate::doudizhu::cards::{Deck, Ids, Letters, Rank};
use crate::doudizhu::messages::Language;
use crate::doudizhu::rules::Rules;
use arrayvec::ArrayVec;

/// Wild ranks in the order drawn.
pub type WildRanks = ArrayVec<Rank, 2>;

/// What the functions of one API table share.
#[derive(Clone, Default)]
pub struct Api {
    /// With the wild ranks, if the server has fixed them.
    pub rules: Rules,
    /// The same ranks in the order drawn.
    pub wild: WildRanks,
    pub ids: Rc<Ids>,
    /// Whether the server named an encoding, and so wants to be dealt ids and not text.
    pub deals_ids: bool,
    /// The encoding of its hands, for the API that keeps a copy of another API's hand.
    pub hand_ids: Option<Rc<Ids>>,
    pub letters: Rc<Letters>,
    /// That of refusals and of the names that players read.
    pub language: Language,
    /// `None` for the built-in ones, which are not unpacked until a robot is asked.
    pub weights: Option<Rc<WeightFile>>,
}

impl Api {
    /// These habits with `options` laid over them.
    pub fn with(&self, options: Value) -> Result<Self> {
        let options = Arg::new("options", options);
        let [ids, letters, variant, wild, rules, weights, language] = options
            .fields(["ids", "letters", "variant", "wild", "rules", "weights", "language"])?;
        let mut api = Self { hand_ids: None, ..self.in_variant(variant.optional(Arg::named)?) };
        if !letters.is_nil() {
            api.letters = Rc::new(read_letters(&letters)?);
        }
        if !ids.is_nil() {
            (api.ids, api.deals_ids) = (Rc::new(api.read_ids(&ids)?), true);
        }
        api.set_rules(&rules, Rules::read_in_effect)?;
        api.rules = api.rules.without_idle();
        api.set_wild(&wild)?;
        if !language.is_nil() {
            api.language = language.named()?;
        }
        if !weights.is_nil() {
            api.weights = Some(Rc::new(WeightFile::read(&weights, api.rules.variant())?));
        }
        Ok(api)
    }

    pub fn deck(&self) -> Deck {
        self.rules.deck()
    }

    /// A rank, as its number or as one card of text.
    pub fn rank(&self, arg: &Arg) -> Result<Rank> {
        read_rank(&self.letters, arg)?.ok_or_else(|| arg.expected("one card"))
    }

    fn read_ids(&self, arg: &Arg) -> Result<Ids> {
        if !arg.is_table() {
            return arg.one_of(Ids::presets());
        }
        if arg.has_implied_keys() {
            return Err(
                arg.fail("an array does not say where its ids start: give each id as a key")
            );
        }
        let mut ranks = Vec::new();
        arg.each_entry(self.most_ids(), |id, card| {
            let id = id.as_integer_key().ok_or_else(|| id.expected("an integer as the id"))?;
            ranks.push((id, self.rank(card)?));
            Ok(())
        })?;
        if ranks.is_empty() {
            return Err(arg.fail("the table has no ids"));
        }
        Ids::new(self.deck(), ranks).map_err(|error| arg.fail(error))
    }

    /// Fails unless every card of `deck` can be dealt as an id.
    pub fn require_every_id(&self, deck: Deck) -> Result<()> {
        let lacking = |rank| Error::of_call(format!("the `ids` table lacks a card of rank {rank}"));
        (deck.cards() - self.ids.covered(deck))
            .next()
            .map_or(Ok(()), |card| Err(lacking(card.rank())))
    }

    /// How many ids an array or an encoding may have.
    pub fn most_ids(&self) -> usize {
        self.deck().ranks().len().max(Deck::One.ranks().len())
    }
}

fn read_letters(arg: &Arg) -> Result<Letters> {
    let mut letters = Letters::default();
    arg.each_entry(Letters::MAX_SPELLINGS, |spelling, card| {
        let rank = read_rank(&Letters::default(), card)?;
        let text = spelling.text(Letters::MAX_SPELLING)?;
        letters.add(&text, rank).map_err(|error| spelling.fail(error))
    })?;
    Ok(letters)
}

/// A rank, or `None` for a pass.
fn read_rank(letters: &Letters, arg: &Arg) -> Result<Option<Rank>> {
    let wrong = || arg.expected("one card, as text or as a rank from 3 to 17");
    let Some(text) = arg.as_bytes() else {
        return arg.as_integer().and_then(Rank::from_number).map(Some).ok_or_else(wrong);
    };
    let cards = letters.read(&*text).map_err(|error| arg.fail(error))?;
    if cards.len() > 1 { Err(wrong()) } else { Ok(cards.ranks().lowest()) }
}
