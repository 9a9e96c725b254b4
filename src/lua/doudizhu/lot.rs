//! Cards as arguments and results: text, ids or a `Hand`.

use std::rc::Rc;

use mlua::{Error, Result, Value};

use super::api::Api;
use crate::doudizhu::cards::{Card, Cards, Hand, Ids, TextError};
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
pub struct Lot {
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

impl From<&Lot> for KeptCards {
    fn from(lot: &Lot) -> Self {
        Self { ranks: lot.ranks, cards: lot.ids.as_ref().map(|&(cards, _)| cards) }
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
    pub fn lot(&self) -> Lot {
        let KeptCards { ranks, cards } = *self.object.contents().borrow();
        let encoding = self.api.hand_ids.as_ref().unwrap_or(&self.api.ids);
        Lot { ranks, ids: cards.map(|cards| (cards, Rc::clone(encoding))) }
    }
}

impl Api {
    /// Cards that the programmer vouches for.
    pub fn lot(&self, arg: &Arg) -> Result<Lot> {
        match arg.value() {
            Value::String(text) => {
                let ranks =
                    self.letters.read(text.as_bytes()).map_err(|error| unreadable(arg, &error))?;
                Ok(Lot { ranks, ids: None })
            }
            Value::Table(_) => {
                let mut cards = Cards::EMPTY;
                arg.each_item(Card::COUNT, |_, item| {
                    let id = item.as_integer().ok_or_else(|| item.expected("a card id"))?;
                    cards = self.ids.add(cards, id).map_err(|error| item.fail(error))?;
                    Ok(())
                })?;
                Ok(Lot::of_ids(cards, &self.ids))
            }
            _ => LuaHand::of(arg.value())?
                .map(|hand| hand.lot())
                .ok_or_else(|| arg.expected("cards (text, an array of ids or a Hand)")),
        }
    }

    /// Cards from a player: whatever is wrong inside the text or the array is the inner error.
    pub fn offered(&self, arg: &Arg) -> Result<std::result::Result<Lot, String>> {
        let is_cards = arg.value().is_string() || arg.value().is_table();
        match self.lot(arg) {
            Err(error) if is_cards && error.downcast_ref::<Fault>().is_some() => {
                Ok(Err(error.to_string()))
            }
            read => read.map(Ok),
        }
    }

    /// Cards that one player can hold.
    pub fn held(&self, arg: &Arg) -> Result<Lot> {
        let lot = self.lot(arg)?;
        match lot.ranks.len() {
            ..=Hand::MAX_HELD => Ok(lot),
            size => Err(arg.fail(format_args!("a hand has at most 20 cards, not {size}"))),
        }
    }

    /// The ranks of some cards; none for nil.
    pub fn ranks_or_none(&self, arg: &Arg) -> Result<Hand> {
        Ok(arg.optional(|arg| self.lot(arg))?.map_or(Hand::EMPTY, |lot| lot.ranks))
    }
}

fn unreadable(arg: &Arg, error: &TextError) -> Error {
    let advice = if error.needs_a_spelling() { ": name it with the `letters` option" } else { "" };
    arg.fail(format_args!("{error}{advice}"))
}

impl Lot {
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

    /// Both lots in this one's form, unless the deck lacks the cards.
    pub fn joined(&self, other: &Self) -> Option<Self> {
        let ranks = self.ranks.checked_add(other.ranks)?;
        let Some((cards, ids)) = &self.ids else { return Some(Self { ranks, ids: None }) };
        let added = other.suited(ids).or_else(|| (ids.deck() - *cards).pick(other.ranks))?;
        Some(Self::of_ids(*cards | added, ids)).filter(|lot| lot.ranks == ranks)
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

    /// As [`Lot::write`], but the cards leave the lot, so that no id is given twice.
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
