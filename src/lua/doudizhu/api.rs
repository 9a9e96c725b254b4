//! A server's habits, as `with` sets them.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Lua, Result, Value};

use crate::doudizhu::bot::Robot;
use crate::doudizhu::cards::{Card, Ids, Letters, Rank};
use crate::doudizhu::messages::Language;
use crate::doudizhu::neural::Weights;
use crate::doudizhu::rules::{Rules, Switch};
use crate::lua::arg::Arg;
use crate::lua::life_cycle::charge_collector;

/// The longest path of a weight file, in bytes.
const MAX_PATH: usize = 4096;
/// The longest list of rules, in bytes: room for every switch.
const MAX_RULES: usize = 256;

/// What the functions of one API table share.
#[derive(Clone, Default)]
pub struct Api {
    pub rules: Rules,
    pub ids: Rc<Ids>,
    /// Whether the server named an encoding, and so wants to be dealt ids and not text.
    pub deals_ids: bool,
    /// The encoding of its hands, for the API that keeps a copy of another API's hand.
    pub hand_ids: Option<Rc<Ids>>,
    pub letters: Letters,
    /// That of refusals and of the names that players read.
    pub language: Language,
    /// `None` for the built-in ones, which are not unpacked until a robot is asked.
    pub weights: Option<Arc<Weights>>,
}

impl Api {
    /// These habits with `options` laid over them.
    pub fn with(&self, lua: &Lua, options: Value) -> Result<Self> {
        let options = Arg::new("options", options);
        let [ids, letters, rules, weights, language] =
            options.fields(["ids", "letters", "rules", "weights", "language"])?;
        let mut api = Self { hand_ids: None, ..self.clone() };
        if !letters.is_nil() {
            api.letters = read_letters(&letters)?;
        }
        if !ids.is_nil() {
            (api.ids, api.deals_ids) = (Rc::new(api.read_ids(&ids)?), true);
        }
        if !rules.is_nil() {
            api.rules = self.read_rules(&rules)?;
        }
        if !language.is_nil() {
            api.language = language.named()?;
        }
        if !weights.is_nil() {
            let opened = Weights::open(Path::new(&*weights.text(MAX_PATH)?));
            let opened = opened.map_err(|error| weights.fail(error))?;
            if Arc::strong_count(&opened) == 1 {
                charge_collector(lua, Weights::MAX_FILE_SIZE as usize);
            }
            api.weights = Some(opened);
        }
        Ok(api)
    }

    pub fn robot(&self) -> Robot<'_> {
        self.weights.as_deref().map_or_else(Robot::default, |weights| Robot { weights })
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
        arg.each_entry(Card::COUNT, |id, card| {
            let id = id.as_integer().ok_or_else(|| id.expected("an integer as the id"))?;
            ranks.push((id, self.rank(card)?));
            Ok(())
        })?;
        if ranks.is_empty() {
            return Err(arg.fail("the table has no ids"));
        }
        Ids::new(ranks).map_err(|error| arg.fail(error))
    }

    /// Rules as text, or as a table of switches to lay over those in force.
    pub fn read_rules(&self, arg: &Arg) -> Result<Rules> {
        if !arg.value().is_table() {
            let rules = arg.text(MAX_RULES).ok().and_then(|text| text.parse().ok());
            return rules
                .ok_or_else(|| arg.expected("one of \"tournament\", \"douzero\", or switches"));
        }
        let names: Vec<_> = Switch::by_name().map(|(name, _)| name).collect();
        let mut rules = self.rules;
        for ((_, switches), setting) in Switch::by_name().zip(arg.field_list(&names)?) {
            rules = match setting.optional(Arg::boolean)? {
                Some(true) => rules.with(switches),
                Some(false) => rules.without(switches),
                None => rules,
            };
        }
        Ok(rules)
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
