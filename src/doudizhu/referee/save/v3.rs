//! Version 3 of the saved game: version 2, after a field for what that cannot say.

use serde::{Deserialize, Serialize};

use super::LoadError;
use super::v2::{Fields, is_off, read_query, write_query};
use crate::doudizhu::referee::{Deal, Doubling, Game, Setup, Shuffle};

/// Each is left out while it is off.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Additions {
    /// The degree.
    shuffle: Option<f64>,
    #[serde(skip_serializing_if = "is_off")]
    puzzle: bool,
    #[serde(skip_serializing_if = "is_off")]
    only_doublers: bool,
    #[serde(skip_serializing_if = "is_off")]
    before_bottom: bool,
    #[serde(skip_serializing_if = "is_off")]
    anyone_shows: bool,
}

/// The field that this version adds. It is empty if version 2 says all.
pub fn write_additions(game: &Game) -> String {
    let Doubling { only_doublers, before_bottom, .. } = game.setup().doubling.unwrap_or_default();
    write_query(&Additions {
        shuffle: game.deal.shuffle().map(Shuffle::degree),
        puzzle: game.is_puzzle(),
        only_doublers,
        before_bottom,
        anyone_shows: game.setup().anyone_shows,
    })
}

pub fn read(fields: &[&str]) -> Result<Game, LoadError> {
    let (additions, rest) = fields.split_first().ok_or(LoadError::Malformed("layout"))?;
    let fields = Fields::read(rest)?;
    let additions: Additions = read_query(additions).ok_or(LoadError::Malformed("setup"))?;
    let setup = additions.setup(fields.setup).ok_or(LoadError::Malformed("setup"))?;
    fields.replay(setup, additions.deal(&fields))
}

impl Additions {
    fn setup(&self, earlier: Setup) -> Option<Setup> {
        let Self { only_doublers, before_bottom, anyone_shows, .. } = *self;
        if earlier.doubling.is_none() && (only_doublers || before_bottom) {
            return None;
        }
        let doubling =
            earlier.doubling.map(|doubling| Doubling { only_doublers, before_bottom, ..doubling });
        Setup { doubling, anyone_shows, ..earlier }.checked().ok()
    }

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
