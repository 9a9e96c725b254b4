//! The metatable of hands.

use mlua::{IntoLuaMulti, Lua, Result, Table, Value};

use super::calls;
use super::objects::LuaHand;
use crate::binding::arg::Arg;
use crate::binding::doudizhu::CARD_CALLS;
use crate::binding::doudizhu::cards::{KeptCards, MaybeHand};
use crate::binding::doudizhu::hand::{KeptHand, METHODS, equals};
use crate::binding::doudizhu::reply::{Call, Reply};
use crate::binding::plain::Plain;
use crate::lua::export::Exports;
use crate::lua::object::{self, Receiver, add_method};

/// Gives hands their own methods, and each call that takes cards first as a method.
pub fn register(lua: &Lua) -> Result<()> {
    object::register::<KeptCards>(lua, || {
        let metatable = metamethods(lua)?;
        metatable.raw_set("__name", "qipai.Hand")?;
        metatable.raw_set("__index", methods(lua)?)?;
        Ok(metatable)
    })
}

fn metamethods(lua: &Lua) -> Result<Table> {
    let metamethods = Exports::new(lua)?;
    add_method(&metamethods, "__len", 2, |_, hand, _| Ok(this(hand)?.cards().ranks.len()))?;
    add_method(&metamethods, "__tostring", 1, |_, hand, _| {
        Ok(Plain::from(this(hand)?.cards().ranks.to_string()))
    })?;
    metamethods.function("__eq", 2, |_, (one, other): (Value, Value)| {
        Ok(one.as_hand()?.map_or(Ok(false), |one| equals(&one, &other))?)
    })?;
    Ok(metamethods.into_table())
}

fn methods(lua: &Lua) -> Result<Table> {
    let methods = Exports::new(lua)?;
    for &Call { name, arity, run } in CARD_CALLS {
        add_method(&methods, name, arity, move |lua, hand, [b, c, d]| {
            let hand = this(hand)?;
            calls::write(lua, run(&hand.api, [hand.object.to_value(), b, c, d])?, hand.api.owner())
        })?;
    }
    for &(name, arity, method) in METHODS {
        add_method(&methods, name, arity, move |lua, hand, [argument, ..]| {
            let hand = this(hand)?;
            match method(&hand, argument)? {
                Reply::Changed(cards) => {
                    hand.object.contents().replace(KeptCards::from(&cards));
                    hand.object.to_value().into_lua_multi(lua)
                }
                reply => calls::write(lua, reply, hand.api.owner()),
            }
        })?;
    }
    Ok(methods.into_table())
}

/// The `self` of a method.
fn this(receiver: Receiver<KeptCards>) -> Result<LuaHand> {
    let wrong = |other| Arg::new("self", other).expected("a Hand (call its methods with a colon)");
    LuaHand::new(receiver.map_err(wrong)?)
}
