//! The call that makes a `Hand`, and its own methods.

use std::rc::Rc;

use super::api::Api;
use super::cards::{CardsArg, MaybeHand};
use super::reply::Reply;
use crate::binding::arg::Arg;
use crate::binding::error::Result;
use crate::binding::host::Value;
use crate::doudizhu::cards::Deck;

/// The `self` of a method, wherever its binding keeps it.
pub trait KeptHand {
    /// Its cards now. Reading an argument can run a script that changes them, so that comes first.
    fn cards(&self) -> CardsArg;
    /// The habits that it was made with.
    fn api(&self) -> &Api;
}

pub type Method = fn(&dyn KeptHand, Value) -> Result<Reply>;

/// Each method's name, and how many arguments it takes, `self` among them.
pub const METHODS: &[(&str, u8, Method)] = &[
    ("cards", 1, cards),
    ("count", 2, count),
    ("has", 2, has),
    ("add", 2, add),
    ("remove", 2, remove),
];

pub fn new(api: &Api, [cards, ..]: [Value; 4]) -> Result<Reply> {
    let given = api.cards(&Arg::new("cards", cards))?;
    let other_ids = given.ids.as_ref().map(|(_, ids)| ids).filter(|&ids| *ids != api.ids);
    let keeper = other_ids.map(|ids| Api { hand_ids: Some(Rc::clone(ids)), ..api.clone() });
    Ok(Reply::Hand(given, keeper.map(Box::new)))
}

/// Whether `other` is a hand of the same cards: by id if both have suits, else by rank.
pub fn equals(one: &CardsArg, other: &Value) -> Result<bool> {
    Ok(other.as_hand()?.is_some_and(|other| one.ranks == other.ranks && one.has(&other)))
}

fn cards(hand: &dyn KeptHand, _: Value) -> Result<Reply> {
    let given = hand.cards();
    Reply::one(given.write(given.ranks))
}

fn count(hand: &dyn KeptHand, rank: Value) -> Result<Reply> {
    let rank = hand.api().rank(&Arg::new("rank", rank))?;
    Reply::one(hand.cards().ranks.count(rank))
}

fn has(hand: &dyn KeptHand, cards: Value) -> Result<Reply> {
    let cards = hand.api().cards(&Arg::new("cards", cards))?;
    Reply::one(hand.cards().has(&cards))
}

fn add(hand: &dyn KeptHand, cards: Value) -> Result<Reply> {
    let deck = hand.api().deck();
    let failure = match deck {
        Deck::Two => "with the hand, two decks do not have those cards",
        _ => "with the hand, one deck does not have those cards",
    };
    change(hand, cards, |held, added| held.joined(added, deck), failure)
}

fn remove(hand: &dyn KeptHand, cards: Value) -> Result<Reply> {
    change(hand, cards, CardsArg::without, "the hand does not hold those cards")
}

/// What `combine` makes of the hand's cards and `cards`.
fn change(
    hand: &dyn KeptHand,
    cards: Value,
    combine: impl Fn(&CardsArg, &CardsArg) -> Option<CardsArg>,
    failure: &str,
) -> Result<Reply> {
    let cards = Arg::new("cards", cards);
    let given = hand.api().cards(&cards)?;
    combine(&hand.cards(), &given).map(Reply::Changed).ok_or_else(|| cards.fail(failure))
}
