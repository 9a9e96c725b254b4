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
use mlua::{Function, Lua, Result, ffi};

use super::group;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::{Group, Refusal, Rules};
use crate::lua::export::call_with_string_errors;
use crate::lua::plain::{push_record, push_text};

/// `check` under `rules`, which falls back on the `usual` one, a bare mlua function.
pub fn check(lua: &Lua, usual: Function, rules: Rules) -> Result<Function> {
    // SAFETY: `usual` is on the stack. A userdata is aligned for any plain data, and `Rules` has no
    // destructor.
    unsafe {
        lua.exec_raw(usual, |state| {
            ffi::lua_newuserdata(state, size_of::<Rules>()).cast::<Rules>().write(rules);
            ffi::lua_pushcclosure(state, call, 2);
        })
    }
}

unsafe extern "C-unwind" fn call(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the upvalues are those that `check` gave, and a C function has room for twenty values.
    // Nothing that is live when Lua may raise owns any memory.
    unsafe {
        match catch_unwind(|| judge(state)).ok().flatten() {
            Some(Ok(group)) => {
                push_record(state, &*ManuallyDrop::new(group::fields(group)));
                1
            }
            Some(Err(refusal)) => {
                let mut message = ArrayString::<128>::new();
                let _ = write!(message, "{refusal}");
                ffi::lua_pushnil(state);
                push_text(state, refusal.code());
                push_text(state, &message);
                3
            }
            None => {
                ffi::lua_pushvalue(state, ffi::lua_upvalueindex(1));
                ffi::lua_insert(state, 1);
                call_with_string_errors(state, c"check".as_ptr())
            }
        }
    }
}

/// The answer, if the arguments are plain text.
///
/// # Safety
/// `state` is running [`call`].
unsafe fn judge(state: *mut ffi::lua_State) -> Option<std::result::Result<Option<Group>, Refusal>> {
    // SAFETY: none of these raises or allocates, since only strings are read as strings.
    unsafe {
        let absent = |index| ffi::lua_type(state, index) <= ffi::LUA_TNIL;
        let cards = |index| {
            (ffi::lua_type(state, index) == ffi::LUA_TSTRING).then_some(())?;
            let mut size = 0;
            let text = ffi::lua_tolstring(state, index, &mut size);
            Hand::from_plain(std::slice::from_raw_parts(text.cast(), size))
        };
        let (hand, offered) = (cards(1)?, cards(2).filter(|_| absent(4))?);
        let rules = *ffi::lua_touserdata(state, ffi::lua_upvalueindex(2)).cast::<Rules>();
        let last = if absent(3) { None } else { Some(rules.classify(cards(3)?)?) };
        Some(rules.check(hand, offered, last).map(|action| action.map(|play| play.group)))
    }
}
