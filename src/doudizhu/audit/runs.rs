//! Runs that a player overlooks: to go out without a pass, or to stop an enemy from doing so.
//!
//! They depend on the hidden cards. So an honest player overlooks about as many in the true deal as in an imagined one,
//! and a player who counts those cards hardly any. That changes too few moves for the critic to tell.

use serde::{Deserialize, Serialize};

use super::sign::{PartOfPlay, Sign};
use super::suspicion::SignTally;
use super::tails::binomial_at_most;

/// The true deal, and those imagined.
pub const DEALS_COUNTED: usize = 6;
/// One run often lasts for many turns, most of all with two decks. So a game counts only its first few choices.
const CHOICES_A_GAME: usize = 3;
/// A good player reads the hands better than the imagined deals do, and so has as little as this share of their runs.
const HONEST: f64 = 0.9;
/// However many games show it, a share above this is no finding.
const MOST: f64 = 0.45;

/// The choices that overlook a run in some deals but not in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OverlookedRuns {
    choices: u32,
    in_true_deal: u32,
    in_all_deals: u32,
}

impl OverlookedRuns {
    /// From whether one choice does so in each deal, the true one first.
    pub fn of_choice(by_deal: &[bool]) -> Self {
        match by_deal.iter().filter(|&&overlooks| overlooks).count() {
            0 | DEALS_COUNTED => Self::default(),
            deals => {
                Self { choices: 1, in_true_deal: by_deal[0].into(), in_all_deals: deals as u32 }
            }
        }
    }

    pub fn of_game(by_choice: impl Iterator<Item = Self>) -> Self {
        let counted = by_choice.filter(|each| each.choices > 0).take(CHOICES_A_GAME);
        counted.fold(Self::default(), Self::plus)
    }

    /// Whether a game with these counts no more.
    pub fn fill_a_game(self) -> bool {
        self.choices as usize >= CHOICES_A_GAME
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            choices: self.choices.saturating_add(other.choices),
            in_true_deal: self.in_true_deal.saturating_add(other.in_true_deal),
            in_all_deals: self.in_all_deals.saturating_add(other.in_all_deals),
        }
    }

    /// A choice is rewarded if it overlooks nothing in the true deal.
    pub fn tally(self) -> Option<SignTally> {
        let (choices, overlooked) = (f64::from(self.choices), f64::from(self.in_true_deal));
        let usual = (f64::from(self.in_all_deals) / DEALS_COUNTED as f64).min(choices);
        (overlooked < MOST * usual).then(|| SignTally {
            sign: Sign::FewMissedRuns,
            part: Some(PartOfPlay::SecondHalf),
            chance: binomial_at_most(self.in_true_deal, self.choices, HONEST * usual / choices),
            count: self.choices - self.in_true_deal,
            expected: choices - usual,
            out_of: self.choices,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each of 60 choices overlooks a run in two deals, and in so many choices one of those is the true one.
    fn chance(overlooked: usize) -> Option<f64> {
        let choice = |number| {
            let is_true = number < overlooked;
            OverlookedRuns::of_choice(&[is_true, true, !is_true, false, false, false])
        };
        let all = (0..60).map(choice).fold(OverlookedRuns::default(), OverlookedRuns::plus);
        all.tally().map(|tally| tally.chance)
    }

    #[test]
    fn only_far_fewer_in_the_true_deal_than_in_the_others_are_grounds() {
        assert!(chance(2).unwrap() < 1e-5);
        assert_eq!([chance(10), chance(20)], [None; 2]);
    }

    #[test]
    fn a_few_long_games_are_no_grounds() {
        let choice = OverlookedRuns::of_choice(&[false, true, true, true, false, false]);
        let game =
            OverlookedRuns::of_game([OverlookedRuns::default(), choice].repeat(12).into_iter());
        let chance = game.plus(game).tally().unwrap().chance;
        assert!(game.choices == 3 && chance > 0.01, "{game:?} {chance}");
    }

    #[test]
    fn a_choice_that_does_not_depend_on_the_deal_counts_for_nothing() {
        for overlooks in [false, true] {
            assert_eq!(OverlookedRuns::of_choice(&[overlooks; 6]), OverlookedRuns::default());
        }
    }
}
