//! The API's errors as Lua's.

use crate::binding::error::{Cause, Error};

impl From<Error> for mlua::Error {
    fn from(error: Error) -> Self {
        match error.into_cause() {
            Cause::Host(own) => own,
            other => Self::runtime(other),
        }
    }
}
