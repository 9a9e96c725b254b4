//! The master level: the network's best moves race one another through imagined deals.

use super::clues::Clues;
use super::knowledge::Knowledge;
use super::ranking::Ranked;
use super::{Goal, Options, Robot};
use crate::doudizhu::game::Position;
use crate::doudizhu::neural::{Policy, Value};
use crate::rng::Rng;

const MOST_CANDIDATES: usize = 5;
/// With more cards in the three hands, little is known of them and search gains little.
const OPENING_CARDS: u8 = 42;
/// Moves whose score is further below the best are not searched: in the opening, and after it.
const SCORE_GAPS: (f32, f32) = (1.5, 7.0);
/// What a unit of the actor's score is worth, against a result of ±1.
const PRIOR: f32 = 0.012;
/// The work that each unit of budget allows in all, and for weighing the deals.
const WORK: (u64, u64) = (95, 60);
/// One in so many of the deals imagined is played out, at most.
const PLAYED_OUT: usize = 4;
/// Weights are flattened to this power, so that a few deals do not decide alone.
const FLATTENING: f32 = 0.7;
/// A move drops out when it trails by more than this many times what the deals left could swing.
const MARGIN: f32 = 1.0;

/// What the search found for one move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Finding {
    /// The move's place in the ranking.
    pub index: usize,
    /// The deals that it was played out in.
    pub samples: u32,
    weight: f32,
    sums: [f32; 2],
}

impl Finding {
    /// Its mean value to the seat, for each goal.
    pub fn value(&self) -> [f32; 2] {
        self.sums.map(|sum| sum / self.weight)
    }

    fn add(&mut self, values: [f32; 2], weight: f32) {
        self.sums = [0, 1].map(|goal| self.sums[goal] + weight * values[goal]);
        self.weight += weight;
        self.samples += 1;
    }
}

impl Robot<'_> {
    /// The moves searched, the best first; none when the choice is clear.
    pub(super) fn search(
        &self,
        knowledge: &Knowledge,
        ranked: &[Ranked],
        options: &Options,
        policy: &mut Policy,
        rng: &mut Rng,
    ) -> Vec<Finding> {
        let (view, goal) = (knowledge.view, options.goal);
        let is_opening = view.table().left.iter().sum::<u8>() > OPENING_CARDS;
        let least = ranked[0].score - if is_opening { SCORE_GAPS.0 } else { SCORE_GAPS.1 };
        let mut racing =
            ranked.iter().take(MOST_CANDIDATES).take_while(|each| each.score > least).count();
        if racing < 2 || ranked[0].sure.is_some() {
            return Vec::new();
        }
        let budget = options.budget.clamp(1, Options::MAX_BUDGET) as usize;
        let budget = if is_opening { budget.div_ceil(3) } else { budget };
        let deadline = policy.work + WORK.0 * budget as u64;
        let deals = self.weighted_deals(knowledge, goal, budget, policy, rng);

        let unit = if goal == Goal::Win { 1.0 } else { 1.5 * Value::promise(view.hand()) };
        // A handful of deals is worth less against the actor than many are.
        let prior = PRIOR * (1.0 + 32.0 / budget as f32);
        let merit = |finding: &Finding| {
            finding.sums[goal as usize] / unit
                + prior * finding.weight * ranked[finding.index].score
        };
        let mut findings: Vec<_> =
            (0..racing).map(|index| Finding { index, ..Finding::default() }).collect();
        let mut variance_left: f32 = deals.iter().map(|(_, weight)| weight * weight).sum();
        for (deal, weight) in deals {
            for finding in &mut findings[..racing] {
                let Value(values) = self.play_out(
                    deal,
                    knowledge.memory,
                    ranked[finding.index].action,
                    goal,
                    policy,
                );
                finding.add(values.map(|value| value * Value::sign(view.seat())), weight);
            }
            findings[..racing].sort_by(|a, b| merit(b).total_cmp(&merit(a)));
            variance_left -= weight * weight;
            let least = merit(&findings[0]) - MARGIN * variance_left.max(0.0).sqrt();
            racing = findings[..racing].partition_point(|finding| merit(finding) >= least);
            if racing < 2 || policy.work > deadline {
                break;
            }
        }
        findings
    }

    /// The deals to play out, the likeliest first.
    fn weighted_deals(
        &self,
        knowledge: &Knowledge,
        goal: Goal,
        budget: usize,
        policy: &mut Policy,
        rng: &mut Rng,
    ) -> Vec<(Position, f32)> {
        let most = budget.div_ceil(PLAYED_OUT);
        let Some(clues) = Clues::of(self, knowledge, goal, policy) else {
            return self
                .imagine(knowledge, most, policy, rng)
                .into_iter()
                .map(|deal| (deal, 1.0))
                .collect();
        };
        let mut deals = clues.likely_deals(budget, WORK.1 * budget as u64, policy, rng);
        rng.shuffle(&mut deals);
        deals.sort_by(|a, b| b.1.total_cmp(&a.1));
        deals.into_iter().take(most).map(|(deal, weight)| (deal, weight.powf(FLATTENING))).collect()
    }
}
