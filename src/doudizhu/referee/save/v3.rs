//! Version 3 of the saved game: version 2, after a field for what that cannot say.

use serde::{Deserialize, Serialize};

use super::LoadError;
use super::v2::{Fields, is_off, read_query, write_query};
use crate::doudizhu::referee::{Deal, Game, Shuffle};

/// Each is left out while it is off.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Additions {
    /// The degree.
    shuffle: Option<f64>,
    #[serde(skip_serializing_if = "is_off")]
    puzzle: bool,
}

/// The field that this version adds. It is empty if version 2 says all.
pub fn write_additions(game: &Game) -> String {
    write_query(&Additions {
        shuffle: game.deal.shuffle().map(Shuffle::degree),
        puzzle: game.is_puzzle(),
    })
}

pub fn read(fields: &[&str]) -> Result<Game, LoadError> {
    let (additions, rest) = fields.split_first().ok_or(LoadError::Malformed("layout"))?;
    let fields = Fields::read(rest)?;
    let additions: Additions = read_query(additions).ok_or(LoadError::Malformed("setup"))?;
    fields.replay(fields.setup, additions.deal(&fields))
}

impl Additions {
    fn deal(&self, fields: &Fields) -> Option<Deal> {
        match (self.puzzle, self.shuffle) {
            (false, None) => fields.deal(),
            (false, Some(degree)) => {
                Some(fields.deal()?.with_shuffle(Some(Shuffle::of_degree(degree)?)))
            }
            (true, None) => fields.puzzle(),
            (true, Some(_)) => None,
        }
    }
}
