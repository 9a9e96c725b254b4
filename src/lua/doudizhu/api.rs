//! A server's habits, as `with` sets them.

use std::rc::Rc;

use arrayvec::ArrayVec;
use mlua::{Error, Lua, Result, Value};

use super::weight_file::WeightFile;
use crate::doudizhu::cards::{Deck, Ids, Letters, Rank};
use crate::doudizhu::messages::Language;
use crate::doudizhu::robot::{Level, Options, Robot};
use crate::doudizhu::rules::Rules;
use crate::lua::arg::Arg;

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
    pub fn with(&self, lua: &Lua, options: Value) -> Result<Self> {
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
            api.weights = Some(Rc::new(WeightFile::read(lua, &weights, api.rules.variant())?));
        }
        Ok(api)
    }

    /// The server's weights, if they are for the variant of `rules`.
    pub fn weights_for(&self, rules: &Rules) -> Option<&WeightFile> {
        self.weights.as_deref().filter(|file| file.weights.variant() == rules.variant())
    }

    /// The robot for games under `rules`.
    pub fn robot(&self, rules: &Rules) -> Robot<'_> {
        let own = self.weights_for(rules).map(|file| &*file.weights);
        own.map_or_else(|| Robot::builtin(rules.variant()), |weights| Robot { weights })
    }

    /// As [`Api::robot`], unless the variant lacks the level of `options`.
    pub fn robot_at(&self, rules: &Rules, options: &Options) -> Result<Robot<'_>> {
        if options.level == Level::Classic && !rules.is_standard() {
            let variant = rules.variant();
            let cause =
                format!("the level \"classic\" plays only the standard game, not {variant}");
            return Err(Error::runtime(cause));
        }
        Ok(self.robot(rules))
    }

    pub fn deck(&self) -> Deck {
        self.rules.deck()
    }

    /// A rank, as its number or as one card of text.
    pub fn rank(&self, arg: &Arg) -> Result<Rank> {
        read_rank(&self.letters, arg)?.ok_or_else(|| arg.expected("one card"))
    }

    fn read_ids(&self, arg: &Arg) -> Result<Ids> {
        if !arg.value().is_table() {
            return arg.one_of(Ids::presets());
        }
        let mut ranks = Vec::new();
        arg.each_entry(self.most_ids(), |id, card| {
            let id = id.as_integer().ok_or_else(|| id.expected("an integer as the id"))?;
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
        let lacking = |rank| Error::runtime(format!("the `ids` table lacks a card of rank {rank}"));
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
    let Some(text) = arg.value().as_string() else {
        return arg.as_integer().and_then(Rank::from_number).map(Some).ok_or_else(wrong);
    };
    let cards = letters.read(text.as_bytes()).map_err(|error| arg.fail(error))?;
    if cards.len() > 1 { Err(wrong()) } else { Ok(cards.ranks().lowest()) }
}
