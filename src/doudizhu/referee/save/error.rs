//! Why loading fails.

use crate::doudizhu::referee::Refusal;

/// The newest version of the format.
const LATEST_VERSION: u32 = 3;

/// Why a string is no saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// It does not start as a saved game does, or is too long for one.
    #[error("this is not a saved game")]
    Foreign,
    /// It has this other version.
    #[error(
        "the saved game has version {0}, but this release reads versions up to {LATEST_VERSION}"
    )]
    Version(u32),
    /// The checksum does not match.
    #[error("the saved game was cut short or altered: its checksum does not match")]
    Checksum,
    /// This part cannot be read.
    #[error("the saved game has a malformed {0}")]
    Malformed(&'static str),
    /// An action, counted from 1, is against the rules.
    #[error("action {0} of the saved game cannot have happened: {1}")]
    Illegal(usize, Refusal),
}
