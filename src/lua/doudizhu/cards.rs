//! Cards as arguments and results: text, ids or a `Hand`.

use std::rc::Rc;

use mlua::{Error, Result, Value};

use super::api::Api;
use crate::doudizhu::cards::{Card, Cards, Hand, Ids, TextError};
use crate::doudizhu::messages::{Complaint, Language};
use crate::doudizhu::rules::Play;
use crate::lua::arg::{Arg, Fault};
use crate::lua::life_cycle::RegistrySlot;
use crate::lua::object::{Class, Object};
use crate::lua::plain::Plain;
use crate::lua::shared::Shared;

/// The code of a refusal for cards that cannot be read.
pub const BAD_CARD: &str = "bad_card";

/// Some cards, with the form in which they came.
#[derive(Clone)]
pub struct CardsArg {
    pub ranks: Hand,
    /// The very cards and their encoding, unless they were text.
    pub ids: Option<(Cards, Rc<Ids>)>,
}

/// What a `Hand` userdata holds. The encoding of its cards lies with its API.
#[derive(Clone, Copy)]
pub struct KeptCards {
    ranks: Hand,
    cards: Option<Cards>,
}

impl Class for KeptCards {
    const METATABLE: &'static RegistrySlot = {
        static SLOT: RegistrySlot = RegistrySlot::new();
        &SLOT
    };
}

impl From<&CardsArg> for KeptCards {
    fn from(given: &CardsArg) -> Self {
        Self { ranks: given.ranks, cards: given.ids.as_ref().map(|&(cards, _)| cards) }
    }
}

/// A `Hand` userdata, with the habits of the API that made it.
pub struct LuaHand {
    pub object: Object<KeptCards>,
    pub api: Shared<Api>,
}

impl LuaHand {
    /// The hand that `value` is, unless it is anything else.
    pub fn of(value: &Value) -> Result<Option<Self>> {
        let Some(object) = Object::of(value)? else { return Ok(None) };
        Ok(Some(Self { api: Shared::owned_by(object.companion.clone())?, object }))
    }

    /// Its cards now.
    pub fn cards(&self) -> CardsArg {
        let KeptCards { ranks, cards } = *self.object.contents().borrow();
        let encoding = self.api.hand_ids.as_ref().unwrap_or(&self.api.ids);
        CardsArg { ranks, ids: cards.map(|cards| (cards, Rc::clone(encoding))) }
    }
}

impl Api {
    /// Cards that the programmer vouches for.
    pub fn cards(&self, arg: &Arg) -> Result<CardsArg> {
        match arg.value() {
            Value::String(text) => {
                let ranks = self
                    .letters
                    .read(text.as_bytes())
                    .map_err(|error| self.bad_text(arg, &error))?;
                Ok(CardsArg { ranks, ids: None })
            }
            Value::Table(_) => {
                let mut cards = Cards::EMPTY;
                arg.each_item(Card::COUNT, |_, item| {
                    let id = item.as_integer().ok_or_else(|| item.expected("a card id"))?;
                    cards = self
                        .ids
                        .add(cards, id)
                        .map_err(|error| item.fail_with_words(error, self.translated(&error)))?;
                    Ok(())
                })?;
                Ok(CardsArg::of_ids(cards, &self.ids))
            }
            _ => LuaHand::of(arg.value())?
                .map(|hand| hand.cards())
                .ok_or_else(|| arg.expected("cards (text, an array of ids or a Hand)")),
        }
    }

    /// Cards from a player. Whatever is wrong inside the text or the array gives the inner error:
    /// the message of a refusal.
    pub fn offered(&self, arg: &Arg) -> Result<std::result::Result<CardsArg, String>> {
        let error = match self.cards(arg) {
            Ok(cards) => return Ok(Ok(cards)),
            Err(error) => error,
        };
        let is_cards = arg.value().is_string() || arg.value().is_table();
        let Some(fault) = error.downcast_ref::<Fault>().filter(|_| is_cards) else {
            return Err(error);
        };
        Ok(Err(match (self.language, &fault.for_player) {
            (Language::English, _) => fault.to_string(),
            (_, Some(words)) => words.clone(),
            (language, None) => language.unreadable_cards().into(),
        }))
    }

    fn bad_text(&self, arg: &Arg, error: &TextError) -> Error {
        let advice =
            if error.needs_a_spelling() { ": name it with the `letters` option" } else { "" };
        arg.fail_with_words(format_args!("{error}{advice}"), self.translated(error))
    }

    fn translated(&self, complaint: &impl Complaint) -> Option<String> {
        (self.language != Language::English).then(|| self.language.say(complaint).to_string())
    }

    /// Cards that one player can hold.
    pub fn held(&self, arg: &Arg) -> Result<CardsArg> {
        let given = self.cards(arg)?;
        match given.ranks.len() {
            ..=Hand::MAX_HELD => Ok(given),
            size => Err(arg.fail(format_args!("a hand has at most 20 cards, not {size}"))),
        }
    }

    /// The ranks of some cards; none for nil.
    pub fn ranks_or_none(&self, arg: &Arg) -> Result<Hand> {
        Ok(arg.optional(|arg| self.cards(arg))?.map_or(Hand::EMPTY, |given| given.ranks))
    }
}

impl CardsArg {
    pub fn of_ids(cards: Cards, ids: &Rc<Ids>) -> Self {
        Self { ranks: cards.ranks(), ids: Some((cards, Rc::clone(ids))) }
    }

    /// The very cards, if they came as ids of `encoding` and it has suits.
    pub fn suited(&self, encoding: &Rc<Ids>) -> Option<Cards> {
        let (cards, ids) = self.ids.as_ref()?;
        (ids.has_suits() && ids == encoding).then_some(*cards)
    }

    /// Whether all of `other` is here: the very cards if both have suits, else their ranks.
    pub fn has(&self, other: &Self) -> bool {
        let by_suit = |(cards, ids): &(Cards, _)| Some(cards.contains(other.suited(ids)?));
        self.ids.as_ref().and_then(by_suit).unwrap_or(self.ranks.contains(other.ranks))
    }

    /// What is left without `other`, unless some of it is not here.
    pub fn without(&self, other: &Self) -> Option<Self> {
        let ranks = self.has(other).then(|| self.ranks - other.ranks)?;
        let Some((cards, ids)) = &self.ids else { return Some(Self { ranks, ids: None }) };
        let gone = other.suited(ids).or_else(|| cards.pick(other.ranks))?;
        Some(Self::of_ids(*cards - gone, ids))
    }

    /// Both sets of cards in this one's form, unless the deck lacks the cards.
    pub fn joined(&self, other: &Self) -> Option<Self> {
        let ranks = self.ranks.checked_add(other.ranks)?;
        let Some((cards, ids)) = &self.ids else { return Some(Self { ranks, ids: None }) };
        let added = other.suited(ids).or_else(|| (ids.deck() - *cards).pick(other.ranks))?;
        Some(Self::of_ids(*cards | added, ids)).filter(|given| given.ranks == ranks)
    }

    /// Those of these cards that make up `ranks`, in the form in which they came.
    pub fn write(&self, ranks: Hand) -> Plain {
        match &self.ids {
            None => ranks.to_string().into(),
            Some((cards, ids)) => {
                Plain::list(ids.write(cards.pick(ranks).expect("results come from the hand")))
            }
        }
    }

    /// As [`CardsArg::write`], but the cards leave the given, so that no id is given twice.
    pub fn take(&mut self, ranks: Hand) -> Plain {
        let taken = self.write(ranks);
        *self = self.without(&Self { ranks, ids: None }).expect("results come from the hand");
        taken
    }

    /// A play from these cards, or the pass.
    pub fn write_action(&self, action: Option<Play>) -> Plain {
        self.write(Play::cards_of(action))
    }

    /// Plays that are alternatives, and so may share cards.
    pub fn write_plays(&self, plays: &[Play]) -> Plain {
        Plain::list(plays.iter().map(|play| self.write(play.cards)))
    }
}
