//! Choices that suit the hidden cards better than anything in the player's view explains.
//!
//! An honest player's surprises sum to about nothing, with a known variance.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::choices::RealChoices;
use super::citation::{Citation, Citations, TellingMove};
use super::stage::GameStage;
use super::surprise::Surprise;
use super::suspicion::Grounds;
use super::tails::skewed_at_least;

/// Sums are whole numbers of this.
const UNIT: f64 = 1e-6;
/// How much more an honest sum varies, as one surprising deal lasts for several moves, and its skew.
const INFLATION: f64 = 1.15;
const SKEW: f64 = 0.3;
/// However many games show it, a smaller sum over its variance is no finding.
const LEAST_EFFECT: f64 = 0.35;
/// With fewer choices rewarded, two or three lucky ones decide, and the chance comes out too small.
const LEAST_REWARDS: u32 = 6;
/// The tries that each test counts as: of the moves from the late, the middle and the early stage on, and of
/// the calls. The second half of a game shows most, whenever the player began to look.
const TRIES: [f64; 4] = [6.0, 1.5, 6.0, 6.0];
const NAMED_BELOW: f64 = 2.5e-3;

/// The sum of some surprises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct SurpriseSum {
    choices: u32,
    size: i64,
    variance: i64,
    rewards: u32,
    expected_rewards: i64,
}

impl SurpriseSum {
    fn of(surprise: Surprise) -> Self {
        let in_units = |value: f32| (f64::from(value) / UNIT).round() as i64;
        Self {
            choices: 1,
            size: in_units(surprise.size),
            variance: in_units(surprise.variance),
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
struct Contrast {
    own: SurpriseSum,
    robots: SurpriseSum,
}

impl Contrast {
    fn add(&mut self, other: &Self) {
        self.own.add(&other.own);
        self.robots.add(&other.robots);
    }

    /// The sum and its variance. Each kind weighs by the other's share, as in a covariance: the question is
    /// whether the player leaves the robot's move just when the true deal speaks against it.
    fn weighed(&self) -> (f64, f64) {
        let Self { own, robots } = self;
        let all = f64::from(own.choices) + f64::from(robots.choices);
        let for_robots = if robots.choices == 0 { 0.0 } else { f64::from(own.choices) / all };
        let for_own = 1.0 - for_robots;
        let size = for_own * own.size as f64 + for_robots * robots.size as f64;
        let variance =
            for_own.powi(2) * own.variance as f64 + for_robots.powi(2) * robots.variance as f64;
        (UNIT * size, INFLATION * UNIT * variance)
    }

    fn chance(&self) -> Option<f64> {
        let (size, variance) = self.weighed();
        (self.own.rewards >= LEAST_REWARDS && variance > 0.0 && size > LEAST_EFFECT * variance)
            .then(|| skewed_at_least(size, variance, SKEW))
    }
}

/// The surprises of one player, in any number of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Surprises {
    by_stage: [Contrast; GameStage::VARIANTS.len()],
    calls: Contrast,
}

impl Surprises {
    pub fn of_game(RealChoices { moves, calls }: &RealChoices) -> Self {
        let mut sums = Self::default();
        for each in moves {
            if let Some((stage, surprise)) = each.stage.zip(each.surprise) {
                let Contrast { own, robots } = &mut sums.by_stage[stage as usize];
                let sum = if each.appraisal.is_robots { robots } else { own };
                sum.add(&SurpriseSum::of(surprise));
            }
        }
        for surprise in calls.iter().filter_map(|each| each.surprise) {
            sums.calls.own.add(&SurpriseSum::of(surprise));
        }
        sums
    }
}

/// The player's own choice that the hidden cards rewarded most.
pub fn luckiest_choice(RealChoices { moves, calls }: &RealChoices) -> Option<TellingMove> {
    let own_moves = moves
        .iter()
        .filter(|each| !each.appraisal.is_robots)
        .map(|each| (each.index, each.surprise));
    let own = own_moves.chain(calls.iter().map(|each| (each.index, each.surprise)));
    let telling =
        own.filter_map(|(index, surprise)| Some(TellingMove { index, weight: surprise?.size }));
    telling.filter(|each| each.weight > 0.0).max_by(|a, b| a.weight.total_cmp(&b.weight))
}

/// One account's surprises.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SurpriseRecord {
    sums: Surprises,
    citations: Citations,
}

impl SurpriseRecord {
    pub fn add(&mut self, sums: &Surprises, citations: impl IntoIterator<Item = Citation>) {
        self.sums.by_stage.iter_mut().zip(&sums.by_stage).for_each(|(own, more)| own.add(more));
        self.sums.calls.add(&sums.calls);
        self.citations.add(citations);
    }

    pub fn merge(&mut self, other: &Self) {
        self.add(&other.sums, other.citations.to_vec());
    }

    /// Nobody knows from when a cheat looks, so the moves from each stage on are tried, and the calls.
    fn tests(&self) -> impl Iterator<Item = Contrast> {
        let from_each_stage =
            self.sums.by_stage.iter().rev().scan(Contrast::default(), |later, stage| {
                later.add(stage);
                Some(*later)
            });
        from_each_stage.chain([self.sums.calls])
    }

    pub fn grounds(&self) -> Option<Grounds> {
        let chances = self
            .tests()
            .zip(TRIES)
            .filter_map(|(each, tries)| Some((tries * each.chance()?, each.own)));
        let (chance, own) = chances.min_by(|a, b| a.0.total_cmp(&b.0))?;
        (chance < NAMED_BELOW).then(|| Grounds {
            chance,
            count: own.rewards,
            expected: UNIT * own.expected_rewards as f64,
            out_of: own.choices,
            moves: self.citations.to_vec(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Among 20 choices of an account's own, so many are rewarded, and their surprises sum to the same.
    fn is_named(rewards: u32) -> bool {
        let own = SurpriseSum {
            choices: 20,
            size: 6_000_000,
            variance: 1_000_000,
            rewards,
            expected_rewards: 0,
        };
        let sums =
            Surprises { calls: Contrast { own, ..Contrast::default() }, ..Surprises::default() };
        SurpriseRecord { sums, ..SurpriseRecord::default() }.grounds().is_some()
    }

    #[test]
    fn a_few_lucky_choices_are_no_finding_however_lucky() {
        assert_eq!([3, 10].map(is_named), [false, true]);
    }
}
