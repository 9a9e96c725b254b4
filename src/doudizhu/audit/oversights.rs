//! Departures beyond any taste that come naturally to a casual player or a beginner.
//!
//! Most of a person's cost something, unless a program warns of those that do.

use serde::{Deserialize, Serialize};

use super::choices::JudgedMove;
use super::sign::Sign;
use super::suspicion::SignTally;
use super::tails::binomial_at_most;

/// An oversight is costly if it gives away this much chance of winning.
const NOTICEABLE: f32 = 0.025;
/// The least share of costly ones that a person is taken to have.
const HONEST: f64 = 0.55;
/// However many games show it, a share above this is no finding.
const MOST: f64 = 0.3;
/// Another run's weights often depart at no cost too, but in a natural way less often than this.
const LEAST_NATURAL: f64 = 0.8;
/// Of fewer, that many may be natural by chance.
const LEAST_VALUED: u32 = 12;

/// Those of any number of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Oversights {
    pub choices: u32,
    /// The departures beyond taste, and the natural ones among them.
    pub beyond_taste: u32,
    natural: u32,
    /// Those of the latter whose loss was worked out, and the costly ones among them.
    valued: u32,
    costly: u32,
}

impl Oversights {
    pub fn of_game(moves: &[JudgedMove]) -> Self {
        let departures = moves.iter().filter(|each| each.is_departure).map(|each| &each.appraisal);
        let beyond_taste = departures.filter(|each| each.is_beyond_taste);
        let losses = moves.iter().filter_map(|each| each.loss_by_oversight);
        Self {
            choices: moves.len() as u32,
            beyond_taste: beyond_taste.clone().count() as u32,
            natural: beyond_taste.filter(|each| each.is_natural()).count() as u32,
            valued: losses.clone().count() as u32,
            costly: losses.filter(|&loss| loss >= NOTICEABLE).count() as u32,
        }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            choices: self.choices.saturating_add(other.choices),
            beyond_taste: self.beyond_taste.saturating_add(other.beyond_taste),
            natural: self.natural.saturating_add(other.natural),
            valued: self.valued.saturating_add(other.valued),
            costly: self.costly.saturating_add(other.costly),
        }
    }

    /// How a person would come to so few costly ones.
    pub fn shortfall(self) -> Option<SignTally> {
        let is_like_a_person = self.valued >= LEAST_VALUED
            && f64::from(self.natural) >= LEAST_NATURAL * f64::from(self.beyond_taste);
        let valued = f64::from(self.valued);
        (is_like_a_person && f64::from(self.costly) < MOST * valued).then(|| SignTally {
            sign: Sign::FewCostlyOversights,
            part: None,
            chance: binomial_at_most(self.costly, self.valued, HONEST),
            count: self.costly,
            expected: HONEST * valued,
            out_of: self.choices,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Oversights {
        /// So many natural departures beyond taste in 400 choices, of which none is costly.
        pub fn harmless(count: u32) -> Self {
            Self { choices: 400, beyond_taste: count, natural: count, valued: count, costly: 0 }
        }
    }

    /// Among 30 departures beyond taste.
    fn chance(natural: u32, costly: u32) -> Option<f64> {
        let all = Oversights { choices: 900, beyond_taste: 30, natural, valued: natural, costly };
        all.shortfall().map(|shortfall| shortfall.chance)
    }

    #[test]
    fn few_costly_ones_count_only_where_the_departures_are_a_persons() {
        assert!(chance(27, 3).unwrap() < 1e-5);
        assert_eq!([chance(27, 10), chance(18, 0)], [None; 2]);
        assert!(Oversights::default().shortfall().is_none());
    }

    #[test]
    fn a_few_departures_do_not_show_whose_they_are() {
        assert_eq!(
            [9, 15].map(|count| Oversights::harmless(count).shortfall().is_some()),
            [false, true]
        );
    }
}
