//! The methods of the `Hand` userdata.

use std::rc::Rc;

use mlua::{Lua, Result, Table, Value};

use super::api::Api;
use super::cards::{CardsArg, KeptCards, LuaHand};
use super::reply::{Call, Reply};
use crate::doudizhu::cards::Deck;
use crate::lua::arg::Arg;
use crate::lua::export::Exports;
use crate::lua::object;
use crate::lua::plain::Plain;
use crate::lua::shared::Shared;

pub fn new(lua: &Lua, api: &Shared<Api>, [cards, ..]: [Value; 4]) -> Result<Reply> {
    let given = api.cards(&Arg::new("cards", cards))?;
    let owner = match &given.ids {
        Some((_, ids)) if *ids != api.ids => {
            let keeper = Api { hand_ids: Some(Rc::clone(ids)), ..Api::clone(api) };
            Shared::new(lua, keeper)?.owner().clone()
        }
        _ => api.owner().clone(),
    };
    object::create(lua, KeptCards::from(&given), &owner).map(Reply::Object)
}

/// Gives hands their own methods, and each of the `card_calls` as a method.
pub fn register(lua: &Lua, card_calls: &[Call]) -> Result<()> {
    object::register::<KeptCards>(lua, || {
        let metatable = metamethods(lua)?;
        metatable.raw_set("__name", "qipai.Hand")?;
        metatable.raw_set("__index", methods(lua, card_calls)?)?;
        Ok(metatable)
    })
}

fn metamethods(lua: &Lua) -> Result<Table> {
    let metamethods = Exports::new(lua)?;
    metamethods.function("__len", 2, |_, hand| Ok(this(&hand)?.cards().ranks.len()))?;
    metamethods.function("__tostring", 1, |_, hand| {
        Ok(Plain::from(this(&hand)?.cards().ranks.to_string()))
    })?;
    metamethods.function("__eq", 2, |_, (one, other)| {
        let Some((one, other)) = LuaHand::of(&one)?.zip(LuaHand::of(&other)?) else {
            return Ok(false);
        };
        let (one, other) = (one.cards(), other.cards());
        Ok(one.ranks == other.ranks && one.has(&other))
    })?;
    Ok(metamethods.into_table())
}

fn methods(lua: &Lua, card_calls: &[Call]) -> Result<Table> {
    let methods = Exports::new(lua)?;
    for &Call { name, arity, run } in card_calls {
        methods.function(name, arity, move |lua, (hand, b, c, d)| {
            run(lua, &this(&hand)?.api, [hand, b, c, d])
        })?;
    }
    methods.function("cards", 1, |_, hand| {
        let given = this(&hand)?.cards();
        Ok(given.write(given.ranks))
    })?;
    methods.function("count", 2, |_, (hand, rank)| {
        let hand = this(&hand)?;
        let rank = hand.api.rank(&Arg::new("rank", rank))?;
        Ok(hand.cards().ranks.count(rank))
    })?;
    methods.function("has", 2, |_, (hand, cards)| {
        let hand = this(&hand)?;
        let cards = hand.api.cards(&Arg::new("cards", cards))?;
        Ok(hand.cards().has(&cards))
    })?;
    methods.function("add", 2, |_, (hand, cards)| {
        let deck = this(&hand)?.api.deck();
        let failure = match deck {
            Deck::Two => "with the hand, two decks do not have those cards",
            _ => "with the hand, one deck does not have those cards",
        };
        change(hand, cards, |held, added| held.joined(added, deck), failure)
    })?;
    methods.function("remove", 2, |_, (hand, cards)| {
        change(hand, cards, CardsArg::without, "the hand does not hold those cards")
    })?;
    Ok(methods.into_table())
}

/// The `self` of a method.
fn this(value: &Value) -> Result<LuaHand> {
    let wrong =
        || Arg::new("self", value.clone()).expected("a Hand (call its methods with a colon)");
    LuaHand::of(value)?.ok_or_else(wrong)
}

/// Replaces the hand's cards with what `combine` makes of them and `cards`, and returns the hand.
fn change(
    value: Value,
    cards: Value,
    combine: impl Fn(&CardsArg, &CardsArg) -> Option<CardsArg>,
    failure: &str,
) -> Result<Value> {
    let (hand, cards) = (this(&value)?, Arg::new("cards", cards));
    let given = hand.api.cards(&cards)?;
    let changed = combine(&hand.cards(), &given).ok_or_else(|| cards.fail(failure))?;
    hand.object.contents().replace(KeptCards::from(&changed));
    Ok(value)
}
