//! The `Hand` userdata.

use std::rc::Rc;

use mlua::{AnyUserData, IntoLua, Lua, Result, Table, UserData, UserDataFields, Value};

use super::lot::Lot;
use super::{Api, CARD_CALLS, Reply};
use crate::lua::arg::Arg;
use crate::lua::export::{Exports, function};
use crate::lua::plain::Plain;

/// Checked cards, with the habits of the API that made them.
#[derive(Clone)]
pub struct LuaHand {
    pub lot: Lot,
    api: Rc<Api>,
}

pub fn new(lua: &Lua, api: &Rc<Api>, [cards, ..]: [Value; 4]) -> Result<Reply> {
    let hand = LuaHand { lot: api.lot(&Arg::new("cards", cards))?, api: Rc::clone(api) };
    hand.into_lua(lua).map(Reply::Object)
}

impl LuaHand {
    /// A copy, so that no borrow is held while another argument's metamethods run.
    pub fn of(arg: &Arg) -> Option<Self> {
        arg.value().as_userdata()?.borrow_scoped(Self::clone).ok()
    }

    fn this(value: &Value) -> Result<Self> {
        let arg = Arg::new("self", value.clone());
        Self::of(&arg).ok_or_else(|| arg.expected("a Hand (call its methods with a colon)"))
    }

    /// Replaces the cards with what `change` makes of them and `cards`, and returns the hand.
    fn change(
        (this, cards): (Value, Value),
        change: fn(&Lot, &Lot) -> Option<Lot>,
        failure: &str,
    ) -> Result<AnyUserData> {
        let cards = Arg::new("cards", cards);
        let given = Self::this(&this)?.api.lot(&cards)?;
        let this = this.as_userdata().expect("a Hand is a userdata");
        let mut hand = this.borrow_mut::<Self>()?;
        hand.lot = change(&hand.lot, &given).ok_or_else(|| cards.fail(failure))?;
        Ok(this.clone())
    }
}

impl UserData for LuaHand {
    fn add_fields<F: UserDataFields<Self>>(fields: &mut F) {
        fields.add_meta_field("__name", "qipai.Hand");
        fields.add_meta_field_with("__index", methods);
        fields.add_meta_field_with("__len", |lua| {
            function(lua, "#", |_, this| Ok(Self::this(&this)?.lot.ranks.len()))
        });
        fields.add_meta_field_with("__tostring", |lua| {
            let text = |_: &Lua, this| Ok(Plain::from(Self::this(&this)?.lot.ranks.to_string()));
            function(lua, "tostring", text)
        });
        fields.add_meta_field_with("__eq", |lua| {
            function(lua, "==", |_, (one, other)| {
                let hands = Self::this(&one).ok().zip(Self::this(&other).ok());
                Ok(hands.is_some_and(|(a, b)| a.lot.ranks == b.lot.ranks && a.lot.has(&b.lot)))
            })
        });
    }
}

fn methods(lua: &Lua) -> Result<Table> {
    let methods = Exports::new(lua)?;
    for &(name, call) in CARD_CALLS {
        methods.function(name, move |lua, (this, b, c, d)| {
            call(lua, &LuaHand::this(&this)?.api, [this, b, c, d])
        })?;
    }
    methods.function("cards", |_, this| {
        let lot = LuaHand::this(&this)?.lot;
        Ok(lot.write(lot.ranks))
    })?;
    methods.function("count", |_, (this, rank)| {
        let hand = LuaHand::this(&this)?;
        Ok(hand.lot.ranks.count(hand.api.rank(&Arg::new("rank", rank))?))
    })?;
    methods.function("has", |_, (this, cards)| {
        let hand = LuaHand::this(&this)?;
        Ok(hand.lot.has(&hand.api.lot(&Arg::new("cards", cards))?))
    })?;
    methods.function("add", |_, args| {
        LuaHand::change(args, Lot::joined, "with the hand, one deck does not have those cards")
    })?;
    methods.function("remove", |_, args| {
        LuaHand::change(args, Lot::without, "the hand does not hold those cards")
    })?;
    Ok(methods.into_table())
}
