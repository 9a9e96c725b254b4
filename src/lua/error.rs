//! The API's errors as Lua's.

use crate::binding::error::Error;

impl From<Error> for mlua::Error {
    fn from(error: Error) -> Self {
        match error {
            Error::Host(own) => own,
            other => Self::runtime(other),
        }
    }
}
