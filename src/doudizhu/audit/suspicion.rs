//! What an audit finds.

use std::cmp::Ordering;

use strum::{IntoStaticStr, VariantArray};

use super::account::Account;
use super::citation::Citation;
use super::sign::{PartOfPlay, Sign};

/// A way of cheating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Cheating {
    /// Throwing games to an accomplice (喂牌).
    Feeds,
    /// Knowing the hidden cards.
    SeesCards,
    /// Letting a program choose.
    Assisted,
}

/// A reason for a person to look at an account. It is never a verdict.
#[derive(Clone, Debug, PartialEq)]
pub struct Suspicion {
    /// Of what.
    pub kind: Cheating,
    /// Who is suspected.
    pub account: Account,
    /// Who gained, if the account feeds.
    pub other: Option<Account>,
    /// What was seen.
    pub grounds: Grounds,
}

/// What was seen, and how unlikely it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Grounds {
    /// What was counted.
    pub sign: Sign,
    /// Where, unless in all of the play.
    pub part: Option<PartOfPlay>,
    /// The chance of evidence so strong against an honest account.
    pub chance: f64,
    /// How many there were.
    pub count: u32,
    /// How many an honest account would have.
    pub expected: f64,
    /// The games against the other, the choices checked, or all choices.
    pub out_of: u32,
    /// The most telling moves, in that order.
    pub moves: Vec<Citation>,
}

/// What one test counted. The fields are those of [`Grounds`].
#[derive(Clone, Copy, Debug)]
pub(super) struct SignTally {
    pub sign: Sign,
    pub part: Option<PartOfPlay>,
    pub chance: f64,
    pub count: u32,
    pub expected: f64,
    pub out_of: u32,
}

impl SignTally {
    pub fn by_chance(&self, other: &Self) -> Ordering {
        self.chance.total_cmp(&other.chance)
    }

    pub fn within(self, part: PartOfPlay) -> Self {
        Self { part: Some(part), ..self }
    }

    pub fn citing(self, moves: Vec<Citation>) -> Grounds {
        let Self { sign, part, chance, count, expected, out_of } = self;
        Grounds { sign, part, chance, count, expected, out_of, moves }
    }
}
