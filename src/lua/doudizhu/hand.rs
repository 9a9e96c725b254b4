//! The methods of the `Hand` userdata.

use std::rc::Rc;

use mlua::{Lua, Result, Table, Value};

use super::api::Api;
use super::cards::{CardsArg, KeptCards, LuaHand};
use super::reply::{Call, Reply};
use crate::doudizhu::cards::Deck;
use crate::lua::arg::Arg;
use crate::lua::export::Exports;
use crate::lua::object::{self, Receiver, add_method};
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
    add_method(&metamethods, "__len", 2, |_, hand, _| Ok(this(hand)?.cards().ranks.len()))?;
    add_method(&metamethods, "__tostring", 1, |_, hand, _| {
        Ok(Plain::from(this(hand)?.cards().ranks.to_string()))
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
        add_method(&methods, name, arity, move |lua, hand, [b, c, d]| {
            let hand = this(hand)?;
            run(lua, &hand.api, [hand.object.to_value(), b, c, d])
        })?;
    }
    add_method(&methods, "cards", 1, |_, hand, _| {
        let given = this(hand)?.cards();
        Ok(given.write(given.ranks))
    })?;
    add_method(&methods, "count", 2, |_, hand, [rank, ..]| {
        let hand = this(hand)?;
        let rank = hand.api.rank(&Arg::new("rank", rank))?;
        Ok(hand.cards().ranks.count(rank))
    })?;
    add_method(&methods, "has", 2, |_, hand, [cards, ..]| {
        let hand = this(hand)?;
        let cards = hand.api.cards(&Arg::new("cards", cards))?;
        Ok(hand.cards().has(&cards))
    })?;
    add_method(&methods, "add", 2, |_, hand, [cards, ..]| {
        let hand = this(hand)?;
        let deck = hand.api.deck();
        let failure = match deck {
            Deck::Two => "with the hand, two decks do not have those cards",
            _ => "with the hand, one deck does not have those cards",
        };
        change(&hand, cards, |held, added| held.joined(added, deck), failure)
    })?;
    add_method(&methods, "remove", 2, |_, hand, [cards, ..]| {
        change(&this(hand)?, cards, CardsArg::without, "the hand does not hold those cards")
    })?;
    Ok(methods.into_table())
}

/// The `self` of a method.
fn this(receiver: Receiver<KeptCards>) -> Result<LuaHand> {
    let wrong = |other| Arg::new("self", other).expected("a Hand (call its methods with a colon)");
    LuaHand::new(receiver.map_err(wrong)?)
}

/// Replaces the hand's cards with what `combine` makes of them and `cards`, and returns the hand.
fn change(
    hand: &LuaHand,
    cards: Value,
    combine: impl Fn(&CardsArg, &CardsArg) -> Option<CardsArg>,
    failure: &str,
) -> Result<Value> {
    let cards = Arg::new("cards", cards);
    let given = hand.api.cards(&cards)?;
    let changed = combine(&hand.cards(), &given).ok_or_else(|| cards.fail(failure))?;
    hand.object.contents().replace(KeptCards::from(&changed));
    Ok(hand.object.to_value())
}
