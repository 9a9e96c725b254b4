//! How far a player's moves follow the hidden cards in the way of each cheat that the network of `seers` imitates.

use serde::{Deserialize, Serialize};

use super::choices::{JudgedMove, surprises_of};
use super::contrast::{Contrast, HonestSum, InFixedWidth, weight_in_game};
use super::seers::SEERS;
use super::sign::{PartOfPlay, Sign};
use super::suspicion::SignTally;

/// The network weighs the imagined deals by how like true ones they are, so little lead is left.
const HONEST: HonestSum =
    HonestSum { inflation: 1.0, lead: 0.03, lead_of_the_best: 0.0, skew: 0.05 };
/// Where the network weighs the deals wrongly, it also has the variance wrong. So this much is taken from the games.
const OBSERVED_VARIANCE: f64 = 0.3;
/// Luck with the robot's moves alone is no finding. The player's own must be rewarded so many times as often as expected.
const LEAST_REWARD_EXCESS: f64 = 1.2;

/// The surprises by each of those cheats. An honest player's sums come to nothing whatever network values the moves,
/// so those of different releases may be added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LikenessToSeers(Vec<SumBySeer>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct SumBySeer(#[serde(with = "InFixedWidth")] Contrast);

impl LikenessToSeers {
    pub fn of_game(moves: &[JudgedMove]) -> Self {
        let sum = |seer: usize| {
            let surprises = surprises_of(moves, |sight| Some(sight.by_seers.as_ref()?[seer]));
            Contrast::of_game(&surprises, weight_in_game(&surprises))
                .with_observed_variance(OBSERVED_VARIANCE)
        };
        Self((0..SEERS).map(sum).map(SumBySeer).collect())
    }

    pub fn add(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), SumBySeer::default());
        self.0.iter_mut().zip(&other.0).for_each(|(own, more)| own.0.add(&more.0));
    }

    /// That of the cheat whom the player is most like.
    pub fn tally(&self) -> Option<SignTally> {
        let tallies = self.0.iter().filter_map(|sum| sum.0.tally(Sign::LuckyAnswers, HONEST));
        tallies
            .filter(|tally| f64::from(tally.count) > LEAST_REWARD_EXCESS * tally.expected)
            .min_by(SignTally::by_chance)
            .map(|tally| tally.within(PartOfPlay::SecondHalf))
    }
}

#[cfg(test)]
mod tests {
    use super::super::surprise::Surprise;
    use super::*;

    #[test]
    fn a_large_sum_is_no_finding_unless_the_players_own_moves_were_rewarded_more_than_expected() {
        let is_found = |rewards| {
            let surprise = |number| Surprise {
                size: 0.3,
                variance: 0.2,
                is_rewarded: number < rewards,
                chance_of_reward: 0.2,
            };
            let choices = Vec::from_iter((0..100).map(|number| (false, surprise(number))));
            LikenessToSeers(vec![SumBySeer(Contrast::of_game(&choices, 1.0))]).tally().is_some()
        };
        assert_eq!([15, 22, 35].map(is_found), [false, false, true]);
    }
}
