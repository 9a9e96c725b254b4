//! Cards as arguments and results: text, ids or a `Hand`.

use std::rc::Rc;

use super::api::Api;
use crate::binding::arg::Arg;
use crate::binding::error::{Cause, Error, Result};
use crate::binding::plain::{Plain, SHORT_TEXT};
use crate::doudizhu::cards::{Cards, Deck, Hand, Ids, Rank, Supply, TextError};
use crate::doudizhu::messages::{Complaint, Language};
use crate::doudizhu::rules::Play;
use arrayvec::ArrayString;

/// The code of a refusal for cards that cannot be read.
pub const BAD_CARD: &str = "bad_card";

/// What a player sent, or the message of its refusal.
pub type FromPlayer<T> = std::result::Result<T, String>;

/// Some cards, with the form in which they came.
#[derive(Clone)]
pub struct CardsArg {
    pub ranks: Hand,
    /// The very cards and their encoding, unless they were text.
    pub ids: Option<(Cards, Rc<Ids>)>,
}

/// What a script's `Hand` holds. The encoding of its cards lies with its API.
#[derive(Clone, Copy)]
pub struct KeptCards {
    ranks: Hand,
    cards: Option<Cards>,
}

impl From<&CardsArg> for KeptCards {
    fn from(given: &CardsArg) -> Self {
        Self { ranks: given.ranks, cards: given.ids.as_ref().map(|&(cards, _)| cards) }
    }
}

impl KeptCards {
    /// The cards, for the `api` that they are kept with.
    pub fn cards(self, api: &Api) -> CardsArg {
        let encoding = api.hand_ids.as_ref().unwrap_or(&api.ids);
        CardsArg { ranks: self.ranks, ids: self.cards.map(|cards| (cards, Rc::clone(encoding))) }
    }
}

/// Each binding knows its own objects, and implements this for its values.
pub trait MaybeHand {
    /// The cards of this value, unless it is anything but a `Hand`.
    fn as_hand(&self) -> Result<Option<CardsArg>>;
}

impl Api {
    /// Cards that the programmer vouches for.
    #[inline]
    pub fn cards(&self, arg: &Arg) -> Result<CardsArg> {
        let given = self.read_cards(arg)?;
        arg.copy_as(|| given.ranks.to_string())?;
        Ok(given)
    }

    /// The ranks of cards that need not be anybody's, so that any id may repeat.
    pub fn ranks_in_order(&self, supply: Supply, arg: &Arg) -> Result<Vec<Rank>> {
        let ranks = self.read_ranks(supply, arg)?;
        arg.copy_as(|| ranks.iter().map(|rank| rank.letter()).collect())?;
        Ok(ranks)
    }

    #[inline]
    fn read_cards(&self, arg: &Arg) -> Result<CardsArg> {
        match arg.as_bytes() {
            Some(text) => {
                let ranks = self
                    .letters
                    .read_from(self.deck(), &*text)
                    .map_err(|error| self.bad_text(arg, &error))?;
                Ok(CardsArg { ranks, ids: None })
            }
            None if arg.is_table() => {
                let mut cards = Cards::EMPTY;
                arg.each_item(self.most_ids(), |_, item| {
                    let added = self.ids.add(self.deck(), cards, card_id(item)?);
                    cards = added.map_err(|error| self.complaint(item, &error))?;
                    Ok(())
                })?;
                Ok(CardsArg::of_ids(cards, &self.ids))
            }
            None => self.kept(self.deck().into(), arg),
        }
    }

    fn read_ranks(&self, supply: Supply, arg: &Arg) -> Result<Vec<Rank>> {
        match arg.as_bytes() {
            Some(text) => {
                let ranks = self.letters.read_in_order(supply, &*text);
                ranks.map_err(|error| self.bad_text(arg, &error))
            }
            None if arg.is_table() => {
                let mut so_far = Hand::EMPTY;
                arg.list(self.most_ids(), |item| {
                    let rank = self.ids.rank(card_id(item)?);
                    let rank = rank.map_err(|error| self.complaint(item, &error))?;
                    so_far =
                        supply.add(so_far, rank).map_err(|error| self.complaint(item, &error))?;
                    Ok(rank)
                })
            }
            None => Ok(self.kept(supply, arg)?.ranks.cards().collect()),
        }
    }

    /// The cards of a `Hand`, which an API of another variant may have made.
    fn kept(&self, supply: Supply, arg: &Arg) -> Result<CardsArg> {
        let wrong = || arg.expected("cards (text, an array of ids or a Hand)");
        let given = arg.value().as_hand()?.ok_or_else(wrong)?;
        supply.check(given.ranks).map_err(|error| self.complaint(arg, &error))?;
        Ok(given)
    }

    /// Cards from a player. Whatever is wrong inside the text or the array gives the inner error:
    /// the message of a refusal.
    pub fn offered(&self, arg: &Arg) -> Result<FromPlayer<CardsArg>> {
        self.as_from_player(arg, self.cards(arg))
    }

    /// What was `read` from `arg`, with a fault inside its text or array as the inner error.
    pub fn as_from_player<T>(&self, arg: &Arg, read: Result<T>) -> Result<FromPlayer<T>> {
        match read.map_err(Error::into_cause) {
            Err(Cause::Argument { message, for_player }) if arg.is_text() || arg.is_table() => {
                Ok(Err(match (self.language, for_player) {
                    (Language::English, _) => message,
                    (_, Some(words)) => words,
                    (language, None) => language.unreadable_cards().into(),
                }))
            }
            read => read.map(Ok).map_err(Error::new),
        }
    }

    fn bad_text(&self, arg: &Arg, error: &TextError) -> Error {
        let advice =
            if error.needs_a_spelling() { ": name it with the `letters` option" } else { "" };
        arg.fail_with_words(format_args!("{error}{advice}"), self.translated(error))
    }

    fn complaint(&self, arg: &Arg, complaint: &impl Complaint) -> Error {
        arg.fail_with_words(complaint, self.translated(complaint))
    }

    fn translated(&self, complaint: &impl Complaint) -> Option<String> {
        (self.language != Language::English).then(|| self.language.say(complaint).to_string())
    }

    /// Cards that one player can hold.
    pub fn held(&self, arg: &Arg) -> Result<CardsArg> {
        let given = self.cards(arg)?;
        let (size, most) = (given.ranks.len(), self.deck().most_held());
        if size > most {
            return Err(arg.fail(format_args!("a hand has at most {most} cards, not {size}")));
        }
        Ok(given)
    }

    /// The ranks of some cards; none for nil.
    pub fn ranks_or_none(&self, arg: &Arg) -> Result<Hand> {
        Ok(arg.optional(|arg| self.cards(arg))?.map_or(Hand::EMPTY, |given| given.ranks))
    }
}

impl From<Hand> for Plain {
    fn from(ranks: Hand) -> Self {
        if ranks.len() > SHORT_TEXT {
            return ranks.to_string().into();
        }
        let mut text = ArrayString::new();
        ranks.cards().for_each(|rank| text.push(rank.letter()));
        Self::ShortText(text)
    }
}

fn card_id(item: &Arg) -> Result<i64> {
    item.as_integer().ok_or_else(|| item.expected("a card id"))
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
        let by_suit =
            |(cards, ids): &(Cards, Rc<Ids>)| Some(ids.find(*cards, other.suited(ids)?).is_some());
        self.ids.as_ref().and_then(by_suit).unwrap_or(self.ranks.contains(other.ranks))
    }

    /// What is left without `other`, unless some of it is not here.
    pub fn without(&self, other: &Self) -> Option<Self> {
        let ranks = self.ranks.checked_sub(other.ranks)?;
        let Some((cards, ids)) = &self.ids else { return Some(Self { ranks, ids: None }) };
        Some(Self::of_ids(*cards - other.found_among(*cards, ids)?, ids))
    }

    /// Both sets of cards in this one's form, unless `deck` lacks the cards.
    pub fn joined(&self, other: &Self, deck: Deck) -> Option<Self> {
        let ranks =
            (deck.ranks() - self.ranks).contains(other.ranks).then(|| self.ranks + other.ranks)?;
        let Some((cards, ids)) = &self.ids else { return Some(Self { ranks, ids: None }) };
        Some(Self::of_ids(*cards | other.found_among(ids.covered(deck) - *cards, ids)?, ids))
    }

    /// These cards `among` some in the encoding `ids`: the very ones if they have its suits.
    fn found_among(&self, among: Cards, ids: &Rc<Ids>) -> Option<Cards> {
        self.suited(ids).map_or_else(|| among.pick(self.ranks), |wanted| ids.find(among, wanted))
    }

    /// Those of these cards that make up `ranks`, in the form in which they came.
    pub fn write(&self, ranks: Hand) -> Plain {
        match &self.ids {
            None => ranks.into(),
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
