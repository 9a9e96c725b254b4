//! A Rust value that several Lua functions and objects use.

use std::ops::Deref;
use std::rc::Rc;

use mlua::{AnyUserData, Error, Lua, Result, Table};

/// The value, held for the length of one call, and the Lua table that owns it between calls.
///
/// Functions and objects keep only the table. They therefore need no finalizer of their own, and
/// none can lose the value in the middle of a call.
pub struct Shared<T> {
    value: Rc<T>,
    owner: Table,
}

impl<T: 'static> Shared<T> {
    pub fn new(lua: &Lua, value: T) -> Result<Self> {
        let value = Rc::new(value);
        let owner = lua.create_sequence_from([lua.create_any_userdata(Rc::clone(&value))?])?;
        Ok(Self { value, owner })
    }

    /// The value that `owner` holds. It fails only in or after a finalizer that outlived it.
    pub fn owned_by(owner: Table) -> Result<Self> {
        let value = owner.raw_get::<AnyUserData>(1)?.borrow_scoped(Rc::<T>::clone);
        let value = value.map_err(|_| Error::runtime("its API has been garbage-collected"))?;
        Ok(Self { value, owner })
    }

    /// The value alone.
    pub fn into_value(self) -> Rc<T> {
        self.value
    }

    pub fn owner(&self) -> &Table {
        &self.owner
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
