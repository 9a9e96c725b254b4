//! Hands and games as objects that hold their own bytes.
#![allow(unsafe_code)]

use std::cell::{RefCell, RefMut};
use std::mem::MaybeUninit;
use std::rc::Rc;

use super::habits;
use crate::binding::doudizhu::api::Api;
use crate::binding::doudizhu::cards::{CardsArg, KeptCards, MaybeHand};
use crate::binding::doudizhu::game::KeptGame;
use crate::binding::doudizhu::hand::KeptHand;
use crate::binding::doudizhu::review::MaybeGame;
use crate::binding::error::Result;
use crate::binding::host::Value;
use crate::binding::host::javascript::imports::{self, Tag, Word};
use crate::doudizhu::referee::Game;

/// A type that JavaScript can hold.
///
/// # Safety
/// It owns no heap memory, and no other type has its tag.
pub unsafe trait Class: Sized {
    const TAG: Tag;
}

// SAFETY: it is `Copy`.
unsafe impl Class for KeptCards {
    const TAG: Tag = Tag::Hand;
}

// SAFETY: its documentation promises that it owns no heap memory.
unsafe impl Class for Game {
    const TAG: Tag = Tag::Game;
}

/// A copy of an object's contents, for the length of one call.
pub struct Object<T> {
    word: Word,
    pub contents: RefCell<T>,
    pub api: Rc<Api>,
}

/// A new object, whose API is that of `habits`.
pub fn create<T: Class>(contents: &T, habits: Word) -> Word {
    // SAFETY: the bridge reads only the contents.
    unsafe {
        imports::new_object(T::TAG, std::ptr::from_ref(contents).cast(), size_of::<T>(), habits)
    }
}

impl<T: Class> Object<T> {
    /// The object that `value` is, unless it is anything else.
    pub fn of(value: &Value) -> Result<Option<Self>> {
        let word = value.word();
        if word.tag() != T::TAG {
            return Ok(None);
        }
        let mut contents = MaybeUninit::<T>::uninit();
        // SAFETY: the bridge gives this tag only to what `create` made of a `T` in this very instance.
        let contents = unsafe {
            imports::copy_bytes(word, contents.as_mut_ptr().cast(), size_of::<T>());
            contents.assume_init()
        };
        let api = habits::read(imports::habits(word))?;
        Ok(Some(Self { word, contents: RefCell::new(contents), api }))
    }

    /// Has the object hold `contents` from now on.
    pub fn store(&self, contents: &T) {
        // SAFETY: the bridge reads only the contents.
        unsafe { imports::store(self.word, std::ptr::from_ref(contents).cast(), size_of::<T>()) };
    }
}

impl KeptHand for Object<KeptCards> {
    fn cards(&self) -> CardsArg {
        self.contents.borrow().cards(&self.api)
    }

    fn api(&self) -> &Api {
        &self.api
    }
}

impl MaybeHand for Value {
    fn as_hand(&self) -> Result<Option<CardsArg>> {
        Ok(Object::<KeptCards>::of(self)?.map(|hand| hand.cards()))
    }
}

impl KeptGame for Object<Game> {
    fn game(&self) -> RefMut<'_, Game> {
        self.contents.borrow_mut()
    }

    fn api(&self) -> Result<Rc<Api>> {
        Ok(Rc::clone(&self.api))
    }
}

impl MaybeGame for Value {
    fn as_game(&self) -> Result<Option<(Game, Api)>> {
        Ok(Object::of(self)?.map(|game| (game.contents.into_inner(), Api::clone(&game.api))))
    }
}
