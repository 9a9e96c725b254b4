//! Why a call failed.

use std::fmt::Display;

use super::host::HostError;

pub type Result<T> = std::result::Result<T, Error>;

/// What a script's programmer is told.
#[derive(Debug, thiserror::Error)]
pub enum Error {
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
    Host(#[from] HostError),
}

impl Error {
    pub fn of_call(cause: impl Display) -> Self {
        Self::Call(cause.to_string())
    }
}
