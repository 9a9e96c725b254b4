//! The master level: the network's best moves, played out in imagined deals.

use super::imagine::{Clues, Dealer};
use super::knowledge::Knowledge;
use super::ranking::Ranked;
use super::{Goal, Options, Robot};
use crate::doudizhu::game::Position;
use crate::doudizhu::neural::encode::{Memory, Sight};
use crate::doudizhu::neural::{Policy, Value};
use crate::doudizhu::rules::Play;
use crate::rng::Rng;

const MOST_CANDIDATES: usize = 4;
/// Moves whose score is further below the best are not searched.
const SCORE_GAP: f32 = 6.0;
/// What a unit of the actor's score is worth, against a result of ±1.
const PRIOR: f32 = 0.02;
/// Choices made in a playout before the critic takes over.
const DEPTH: usize = 8;

/// What the search found for one move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Finding {
    /// The move's place in the ranking.
    pub index: usize,
    /// Its mean value to the seat, for each goal.
    pub value: [f32; 2],
    /// The deals that it was played out in.
    pub samples: u32,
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
        let close = ranked
            .iter()
            .take(MOST_CANDIDATES)
            .take_while(|each| each.score > ranked[0].score - SCORE_GAP)
            .count();
        if close < 2 || ranked[0].sure.is_some() {
            return Vec::new();
        }
        let (goal, samples) = (options.goal, options.budget.clamp(1, Options::MAX_BUDGET));
        let (dealer, clues) = (Dealer::new(self, knowledge, policy, rng), Clues::of(knowledge));
        let mut findings: Vec<_> =
            (0..close).map(|index| Finding { index, samples, ..Finding::default() }).collect();
        let (mut deal, mut fit) = (dealer.deal(rng), 0.0);
        for _ in 0..samples {
            let offer = dealer.deal(rng);
            if let Some(better) = clues.fit(self, &offer, goal, fit * rng.unit(), policy) {
                (deal, fit) = (offer, better);
            }
            for finding in &mut findings {
                let Value(value) = self.play_out(
                    deal,
                    knowledge.memory,
                    ranked[finding.index].action,
                    goal,
                    policy,
                );
                for (sum, value) in finding.value.iter_mut().zip(value) {
                    *sum += Value::sign(knowledge.view.seat()) * value / samples as f32;
                }
            }
        }
        let merit =
            |finding: &Finding| finding.value[goal as usize] + PRIOR * ranked[finding.index].score;
        findings.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        findings
    }

    /// The value of `action` when every seat goes on with the actor's best moves.
    fn play_out(
        &self,
        mut position: Position,
        mut memory: Option<Memory>,
        mut action: Option<Play>,
        goal: Goal,
        policy: &mut Policy,
    ) -> Value {
        let (mut stake, mut choices) = (1.0, 0);
        let Value([win, points]) = loop {
            if choices == DEPTH {
                break policy.value(self.weights, &position, action);
            }
            if let Some(memory) = &mut memory {
                memory.observe(&position.table, action);
            }
            position.apply(action);
            stake *= Value::doubling(action);
            if let Some(winner) = position.table.winner() {
                break Value::of_result(&position.table, winner);
            }
            policy.consider(
                self.weights,
                &self.rules,
                Sight::of(&position, memory.as_ref()),
                goal as usize,
            );
            choices += usize::from(policy.actions.len() > 1);
            action = policy.best();
        };
        Value([win, points * stake])
    }
}
