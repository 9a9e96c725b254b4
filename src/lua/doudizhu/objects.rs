//! Hands and games as userdata.
#![allow(unsafe_code)]

use std::cell::RefMut;
use std::rc::Rc;

use mlua::Value;

use crate::binding::doudizhu::api::Api;
use crate::binding::doudizhu::cards::{CardsArg, KeptCards, MaybeHand};
use crate::binding::doudizhu::game::KeptGame;
use crate::binding::doudizhu::hand::KeptHand;
use crate::binding::doudizhu::review::MaybeGame;
use crate::binding::error::Result;
use crate::doudizhu::referee::Game;
use crate::lua::life_cycle::RegistrySlot;
use crate::lua::object::{Class, Object};
use crate::lua::shared::Shared;

// SAFETY: nothing else can name the slot.
unsafe impl Class for KeptCards {
    const METATABLE: &'static RegistrySlot = {
        static SLOT: RegistrySlot = RegistrySlot::new();
        &SLOT
    };
}

// SAFETY: nothing else can name the slot.
unsafe impl Class for Game {
    const METATABLE: &'static RegistrySlot = {
        static SLOT: RegistrySlot = RegistrySlot::new();
        &SLOT
    };
}

/// A `Hand` userdata, with the habits of the API that made it.
pub struct LuaHand {
    pub object: Object<KeptCards>,
    pub api: Shared<Api>,
}

impl LuaHand {
    pub fn new(object: Object<KeptCards>) -> mlua::Result<Self> {
        Ok(Self { api: Shared::owned_by(object.companion.clone())?, object })
    }
}

impl KeptHand for LuaHand {
    fn cards(&self) -> CardsArg {
        self.object.contents().borrow().cards(&self.api)
    }

    fn api(&self) -> &Api {
        &self.api
    }
}

impl MaybeHand for Value {
    fn as_hand(&self) -> Result<Option<CardsArg>> {
        Ok(Object::of(self)?.map(LuaHand::new).transpose()?.map(|hand| hand.cards()))
    }
}

impl KeptGame for Object<Game> {
    fn game(&self) -> RefMut<'_, Game> {
        self.contents().borrow_mut()
    }

    fn api(&self) -> Result<Rc<Api>> {
        Ok(Shared::<Api>::owned_by(self.companion.clone())?.into_value())
    }
}

impl MaybeGame for Value {
    fn as_game(&self) -> Result<Option<(Game, Api)>> {
        let Some(object) = Object::<Game>::of(self)? else { return Ok(None) };
        let api = Api::clone(&*object.api()?);
        Ok(Some((object.contents().borrow().clone(), api)))
    }
}
