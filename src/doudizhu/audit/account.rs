//! Who played.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// What a server calls a player. The number 7 and the name "7" are two accounts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Account {
    /// An integer id.
    Number(i64),
    /// Any text.
    Name(Arc<str>),
}

impl Account {
    /// The most bytes of a name.
    pub const MAX_NAME: usize = 256;

    /// The account with this name. An empty one would stand for everybody whose name is missing.
    pub fn named(name: &str) -> Result<Self, NameError> {
        (1..=Self::MAX_NAME).contains(&name.len()).then(|| Self::Name(name.into())).ok_or(NameError)
    }
}

/// A name is empty, or too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an account's name must have 1 to {} bytes", Account::MAX_NAME)]
pub struct NameError;

impl std::fmt::Display for Account {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

/// An account's place in the list of one audit.
pub(super) type AccountIndex = u32;
