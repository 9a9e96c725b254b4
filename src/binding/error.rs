//! Why a call failed.

use std::fmt::Display;

use super::host::HostError;

pub type Result<T> = std::result::Result<T, Error>;

/// What a script's programmer is told. Nearly every function may return one, so it is one word.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Box<Cause>);

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    /// An argument is wrong.
    #[error("{message}")]
    Argument {
        message: String,
        /// What to tell a player instead, if the reader of the argument gave words for that.
        for_player: Option<String>,
    },
    /// The call cannot be made, through no one argument's fault.
    #[error("{0}")]
    Call(String),
    /// The host failed, or a script that it ran while an argument was read.
    #[error(transparent)]
    Host(HostError),
}

impl Error {
    #[cold]
    pub fn new(cause: Cause) -> Self {
        Self(Box::new(cause))
    }

    pub fn of_call(cause: impl Display) -> Self {
        Self::new(Cause::Call(cause.to_string()))
    }

    pub fn into_cause(self) -> Cause {
        *self.0
    }
}

impl From<HostError> for Error {
    fn from(error: HostError) -> Self {
        Self::new(Cause::Host(error))
    }
}
