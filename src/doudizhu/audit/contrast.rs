//! Sums of surprises. An honest player's come to about nothing, with a known variance.

use postcard::fixint;
use serde::{Deserialize, Serialize};

use super::hints::Hint;
use super::sign::Sign;
use super::surprise::Surprise;
use super::suspicion::SignTally;
use super::tails::skewed_at_least;

/// Sums are whole numbers of this.
const UNIT: f64 = 1e-6;
/// However many games show it, a smaller sum over its variance is no finding.
const LEAST_EFFECT: f64 = 0.35;
/// With fewer choices rewarded, two or three lucky ones decide, and the chance comes out too small.
const LEAST_REWARDS: u32 = 6;
/// A player's likeness to the robot is their share of its moves, to this power.
const LIKENESS_POWER: i32 = 8;
/// A deal lasts for a whole game, so two of its choices tend to be lucky together, by about this correlation.
const WITHIN_A_GAME: f32 = 0.15;

/// How an honest player's sum strays from what its terms say.
#[derive(Clone, Copy)]
pub struct HonestSum {
    /// It varies so many times more.
    pub inflation: f64,
    /// The imagined deals are not quite like true ones. So it is this much of its variance for any player,
    pub lead: f64,
    /// and this much more for one as good as the robot, who reads the hands better than they do.
    pub lead_of_the_best: f64,
    /// As in [`skewed_at_least`].
    pub skew: f64,
}

/// The sum of some surprises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct SurpriseSum {
    choices: u32,
    size: i64,
    variance: i64,
    rewards: u32,
    expected_rewards: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "SurpriseSum")]
struct SumInFixedWidth {
    #[serde(with = "fixint::le")]
    choices: u32,
    #[serde(with = "fixint::le")]
    size: i64,
    #[serde(with = "fixint::le")]
    variance: i64,
    #[serde(with = "fixint::le")]
    rewards: u32,
    #[serde(with = "fixint::le")]
    expected_rewards: i64,
}

impl SurpriseSum {
    fn of(surprise: Surprise, weight: f32) -> Self {
        let in_units = |value: f32| (f64::from(value) / UNIT).round() as i64;
        Self {
            choices: 1,
            size: in_units(weight * surprise.size),
            variance: in_units(weight * surprise.variance),
            rewards: surprise.is_rewarded.into(),
            expected_rewards: in_units(surprise.chance_of_reward),
        }
    }

    fn add(&mut self, other: &Self) {
        self.choices = self.choices.saturating_add(other.choices);
        self.size = self.size.saturating_add(other.size);
        self.variance = self.variance.saturating_add(other.variance);
        self.rewards = self.rewards.saturating_add(other.rewards);
        self.expected_rewards = self.expected_rewards.saturating_add(other.expected_rewards);
    }
}

/// The surprises of the choices that were the player's own, and of those that were the robot's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Contrast {
    own: SurpriseSum,
    robots: SurpriseSum,
}

/// Saves one in bytes that do not grow with the games, for a record that has many.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Contrast")]
pub struct InFixedWidth {
    #[serde(with = "SumInFixedWidth")]
    own: SurpriseSum,
    #[serde(with = "SumInFixedWidth")]
    robots: SurpriseSum,
}

impl Contrast {
    /// From some of one game's `choices`: whether each was the robot's, and its surprise.
    pub fn of_game(choices: &[(bool, Surprise)], weight: f32) -> Self {
        let mut contrast = Self::default();
        for &(is_robots, surprise) in choices {
            let sum = if is_robots { &mut contrast.robots } else { &mut contrast.own };
            sum.add(&SurpriseSum::of(surprise, weight));
        }
        contrast
    }

    pub fn add(&mut self, other: &Self) {
        self.own.add(&other.own);
        self.robots.add(&other.robots);
    }

    /// One game's, with this `share` of its variance taken from its own square. One very lucky game then tells less.
    pub fn with_observed_variance(mut self, share: f64) -> Self {
        for sum in [&mut self.own, &mut self.robots] {
            let square = UNIT * (sum.size as f64).powi(2);
            sum.variance = ((1.0 - share) * sum.variance as f64 + share * square).round() as i64;
        }
        self
    }

    fn share_of_robots(&self) -> f64 {
        let [own, robots] = [self.own.choices, self.robots.choices].map(f64::from);
        robots / (own + robots).max(1.0)
    }

    /// The sum and its variance. Each kind weighs by the other's share, as in a covariance: the question is
    /// whether the player leaves the robot's move just when the true deal speaks against it.
    fn weighed(&self) -> (f64, f64) {
        let Self { own, robots } = self;
        let for_robots = if robots.choices == 0 { 0.0 } else { 1.0 - self.share_of_robots() };
        let for_own = 1.0 - for_robots;
        let size = for_own * own.size as f64 + for_robots * robots.size as f64;
        let variance =
            for_own.powi(2) * own.variance as f64 + for_robots.powi(2) * robots.variance as f64;
        (UNIT * size, UNIT * variance)
    }

    /// The same, less what an `honest` player's has. `None` if nothing depended on the deal.
    fn beyond(&self, honest: HonestSum) -> Option<(f64, f64)> {
        let (size, variance) = self.weighed();
        let likeness = self.share_of_robots().powi(LIKENESS_POWER);
        let lead = honest.lead + honest.lead_of_the_best * likeness;
        (variance > 0.0).then_some((size - lead * variance, honest.inflation * variance))
    }

    pub fn tally(&self, sign: Sign, honest: HonestSum) -> Option<SignTally> {
        let (size, variance) = self.beyond(honest)?;
        (self.own.rewards >= LEAST_REWARDS && size > LEAST_EFFECT * variance)
            .then(|| self.with_chance(sign, skewed_at_least(size, variance, honest.skew)))
    }

    pub fn hint(&self, sign: Sign, honest: HonestSum) -> Option<Hint> {
        let (size, variance) = self.beyond(honest)?;
        let is_large = size > LEAST_EFFECT * variance;
        Some(Hint::new(size / variance.sqrt(), is_large, self.with_chance(sign, 1.0)))
    }

    fn with_chance(&self, sign: Sign, chance: f64) -> SignTally {
        let SurpriseSum { choices, rewards, expected_rewards, .. } = self.own;
        let expected = UNIT * expected_rewards as f64;
        SignTally { sign, part: None, chance, count: rewards, expected, out_of: choices }
    }
}

/// What each of one game's `choices` counts for: 1 over how many times more their sum varies than that of as many games.
pub fn weight_in_game(choices: &[(bool, Surprise)]) -> f32 {
    let variances = || choices.iter().map(|(_, surprise)| surprise.variance);
    let (variance, deviations) =
        (variances().sum::<f32>(), variances().map(f32::sqrt).sum::<f32>());
    let if_all_alike = deviations.powi(2);
    if variance > 0.0 {
        variance / (variance + WITHIN_A_GAME * (if_all_alike - variance))
    } else {
        1.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HONEST: HonestSum =
        HonestSum { inflation: 1.15, lead: 0.0, lead_of_the_best: 0.7, skew: 0.3 };

    /// Among 20 choices of an account's own, so many are rewarded, and their surprises sum to the same.
    fn is_unlikely(rewards: u32) -> bool {
        let own = SurpriseSum {
            choices: 20,
            size: 6_000_000,
            variance: 1_000_000,
            rewards,
            expected_rewards: 0,
        };
        let tally = Contrast { own, ..Contrast::default() }.tally(Sign::LuckyMoves, HONEST);
        tally.is_some_and(|tally| tally.chance < 4e-4)
    }

    #[test]
    fn lucky_choices_tell_less_in_one_game_than_in_as_many() {
        let lucky = (
            false,
            Surprise { size: 1.5, variance: 0.5, is_rewarded: true, chance_of_reward: 0.2 },
        );
        let chance = |games: usize| {
            let (game, mut all) = (&vec![lucky; 12 / games], Contrast::default());
            (0..games).for_each(|_| all.add(&Contrast::of_game(game, weight_in_game(game))));
            all.tally(Sign::LuckyMoves, HONEST).unwrap().chance
        };
        assert!(chance(1) > 100.0 * chance(12), "{} {}", chance(1), chance(12));
        assert_eq!([&[lucky][..], &[]].map(weight_in_game), [1.0; 2]);
    }

    #[test]
    fn a_few_lucky_choices_are_no_finding_however_lucky() {
        assert_eq!([3, 10].map(is_unlikely), [false, true]);
    }

    #[test]
    fn a_slight_lead_over_many_games_is_no_finding_in_a_player_who_is_nearly_the_robot() {
        let is_found = |robots_choices| {
            let own = SurpriseSum {
                choices: 1000,
                size: 60_000_000,
                variance: 100_000_000,
                rewards: 200,
                expected_rewards: 0,
            };
            let robots = SurpriseSum { choices: robots_choices, ..SurpriseSum::default() };
            Contrast { own, robots }.tally(Sign::LuckyMoves, HONEST).is_some()
        };
        assert_eq!([2000, 15_000].map(is_found), [true, false]);
    }
}
