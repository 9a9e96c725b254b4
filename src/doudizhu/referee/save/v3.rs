//! Version 3 of the saved game: version 2, after a field for what that cannot say.

use serde::{Deserialize, Serialize};

use super::LoadError;
use super::v2::{self, read_query, write_query};
use crate::doudizhu::referee::{Deal, Game, Setup, Shuffle};

/// Each is left out while it is off.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Additions {
    /// The degree.
    shuffle: Option<f64>,
}

/// The field that this version adds. It is empty if version 2 says all.
pub fn write_additions(game: &Game) -> String {
    write_query(&Additions { shuffle: game.deal.shuffle().map(Shuffle::degree) })
}

pub fn read(fields: &[&str]) -> Result<Game, LoadError> {
    let (additions, rest) = fields.split_first().ok_or(LoadError::Malformed("layout"))?;
    let additions: Additions = read_query(additions).ok_or(LoadError::Malformed("setup"))?;
    v2::read_amended(rest, |setup, deal| additions.amend(setup, deal))
}

impl Additions {
    fn amend(&self, setup: Setup, deal: Deal) -> Option<(Setup, Deal)> {
        let shuffle = match self.shuffle {
            Some(degree) => Some(Shuffle::of_degree(degree)?),
            None => None,
        };
        Some((setup, deal.with_shuffle(shuffle)))
    }
}
