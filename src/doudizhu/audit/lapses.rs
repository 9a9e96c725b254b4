//! The moves of a game that a program like the robot does not make.
//!
//! A departure is any that `strong` does not make. A slip is one that a search does not make either: any
//! other than the robot's in the opening, where search changes little, or later a blunder. Two sorts of
//! departure are not made by a player who picks among a program's advice either: an oddity, which is not the
//! obvious move, and an outlier, which is none of the robot's first few.

use serde::{Deserialize, Serialize};

use super::choices::JudgedMove;
use crate::doudizhu::robot::inspection::Appraisal;

/// In the opening a search may choose a move that trails by less, so that is only half a slip.
const CLOSE: f32 = 1.5;
/// A blunder trails by this much, and gives away this much chance of winning.
const FAR_BEHIND: f32 = 15.0;
const COSTLY: f32 = 0.1;
/// A game counts one departure, and one more for so many choices, so that a few bad games do not hide the rest.
const CHOICES_A_DEPARTURE: usize = 8;
/// The moves that a program is taken to show.
const MOVES_SHOWN: usize = 3;
/// A player who departs so often needs no program to keep to obvious or harmless moves.
const CASUAL_DEPARTURES: f64 = 0.12;

/// So many of some choices, counted in halves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LapseCount {
    pub halves: u32,
    pub choices: u32,
}

impl LapseCount {
    fn plus(self, other: Self) -> Self {
        Self {
            halves: self.halves.saturating_add(other.halves),
            choices: self.choices.saturating_add(other.choices),
        }
    }

    /// What is left without `part`; `None` if no choice is.
    pub fn without(self, part: Self) -> Option<Self> {
        let choices = self.choices.checked_sub(part.choices).filter(|&left| left > 0)?;
        Some(Self { halves: self.halves.checked_sub(part.halves)?, choices })
    }

    pub fn count(self) -> u32 {
        self.halves.div_ceil(2)
    }

    pub fn share(self) -> f64 {
        f64::from(self.count()) / f64::from(self.choices)
    }
}

/// Those of any number of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lapses {
    pub slips: LapseCount,
    pub departures: LapseCount,
    pub oddities: LapseCount,
    /// These are counted among the departures alone, as a player who seldom departs has few in any case.
    pub outliers: LapseCount,
}

impl Lapses {
    pub fn of_game(moves: &[JudgedMove]) -> Self {
        let departures =
            || moves.iter().filter(|each| each.is_departure).map(|each| &each.appraisal);
        let of = |count: usize, choices: usize| LapseCount {
            halves: 2 * count as u32,
            choices: choices as u32,
        };
        let (departed, choices) = (departures().count(), moves.len());
        Self {
            slips: LapseCount {
                halves: moves.iter().map(half_slips_in).sum(),
                choices: choices as u32,
            },
            departures: of(departed.min(1 + choices / CHOICES_A_DEPARTURE), choices),
            oddities: of(departures().filter(|each| !each.is_obvious()).count(), choices),
            outliers: of(departures().filter(|each| each.place >= MOVES_SHOWN).count(), departed),
        }
    }

    pub fn is_casual_play(self) -> bool {
        self.departures.share() >= CASUAL_DEPARTURES
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            slips: self.slips.plus(other.slips),
            departures: self.departures.plus(other.departures),
            oddities: self.oddities.plus(other.oddities),
            outliers: self.outliers.plus(other.outliers),
        }
    }
}

fn half_slips_in(chosen: &JudgedMove) -> u32 {
    let is_costly = chosen.sight.usual_loss.is_none_or(|loss| loss >= COSTLY);
    let Appraisal { is_robots, behind, .. } = chosen.appraisal;
    match chosen.stage {
        _ if is_robots => 0,
        None if behind < CLOSE => 1,
        None => 2,
        Some(_) if behind >= FAR_BEHIND && is_costly => 2,
        Some(_) => 0,
    }
}
