//! `check` of plain text, straight from Lua's stack.
//!
//! A server checks every play, and mlua's conversions cost several times what the check does. Any
//! other arguments, and so every error, take the usual way.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::fmt::Write;
use std::mem::ManuallyDrop;
use std::panic::catch_unwind;

use arrayvec::ArrayString;
use mlua::{Function, Result, ffi};

use super::group;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::messages::Language;
use crate::doudizhu::rules::{Group, IllegalPlay, Rules};
use crate::lua::export::{Exports, SHORTCUT_DATA, call_body};
use crate::lua::plain::{push_record, push_text};

/// All that the shortcut needs of its API.
#[derive(Clone, Copy)]
struct Habits {
    rules: Rules,
    language: Language,
}

/// Adds `check`. Its usual `body` is a bare mlua function.
pub fn add_check(
    exports: &Exports,
    body: Function,
    rules: Rules,
    language: Language,
) -> Result<()> {
    exports.add_shortcut("check", 4, body, call, Habits { rules, language })
}

unsafe extern "C-unwind" fn call(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the upvalues are those that `add_check` gave, and a C function has room for twenty values.
    // Nothing that is live when Lua may raise owns any memory.
    unsafe {
        let habits = ffi::lua_touserdata(state, SHORTCUT_DATA).cast::<Habits>().read_unaligned();
        match catch_unwind(|| judge(state, &habits.rules)).ok().flatten() {
            Some(Ok(group)) => {
                push_record(state, &*ManuallyDrop::new(group::fields(group)));
                1
            }
            Some(Err(refusal)) => {
                let mut message = ArrayString::<128>::new();
                let _ = write!(message, "{}", habits.language.say(&refusal));
                ffi::lua_pushnil(state);
                push_text(state, refusal.code());
                push_text(state, &message);
                3
            }
            None => call_body(state),
        }
    }
}

/// The answer, if the arguments are plain text.
///
/// # Safety
/// `state` is running [`call`].
unsafe fn judge(
    state: *mut ffi::lua_State,
    rules: &Rules,
) -> Option<std::result::Result<Option<Group>, IllegalPlay>> {
    // SAFETY: none of these raises or allocates, since only strings are read as strings.
    unsafe {
        let absent = |index| ffi::lua_type(state, index) <= ffi::LUA_TNIL;
        let cards = |index| {
            (ffi::lua_type(state, index) == ffi::LUA_TSTRING).then_some(())?;
            let mut size = 0;
            let text = ffi::lua_tolstring(state, index, &mut size);
            Hand::from_plain(std::slice::from_raw_parts(text.cast(), size))
        };
        let (hand, offered) = (cards(1)?, cards(2).filter(|_| absent(4) && absent(5))?);
        let last = if absent(3) { None } else { Some(rules.classify(cards(3)?)?) };
        Some(rules.check(hand, offered, last).map(|action| action.map(|play| play.group)))
    }
}
