//! The actor as a player: from a view to scored moves.

use super::encode::{Inputs, QuickSplitter, Sight};
use super::network::Pass;
use super::{Actor, Critic, Judge, Value, Weights, shortlist};
use crate::doudizhu::game::Position;
use crate::doudizhu::rules::{Play, Rules};

/// What summing a view's shared inputs costs, in moves scored.
const STATE_WORK: u64 = 3;
/// How many choices of kickers are weighed in the time that one move is scored.
const KICKERS_PER_WORK: u64 = 4;

/// The moves of the latest view considered, and working memory to reuse.
#[derive(Default)]
pub struct Policy {
    pub actions: Vec<Option<Play>>,
    /// Log-probabilities of the actions, but for a constant.
    pub scores: Vec<f32>,
    pub splitter: QuickSplitter,
    /// Roughly the forward passes made so far: a clock that is the same on every machine.
    pub work: u64,
    state: Inputs,
    pass: Pass,
}

impl Policy {
    /// Scores the moves of the seat to move, for output `goal`.
    #[inline]
    pub fn consider(&mut self, weights: &Weights, rules: &Rules, sight: Sight, goal: usize) {
        self.list(rules, sight);
        self.score(weights, sight, goal);
    }

    /// Fills `actions` with the moves of the seat to move. A move that goes out stands alone.
    #[inline]
    pub fn list(&mut self, rules: &Rules, sight: Sight) {
        let weighed =
            shortlist(rules, sight.hand, sight.table.last(), &mut self.splitter, &mut self.actions);
        self.work += weighed / KICKERS_PER_WORK;
        if let Some(&out) =
            self.actions.iter().find(|&&action| Play::cards_of(action) == sight.hand)
        {
            self.actions.clear();
            self.actions.push(out);
        }
    }

    /// Scores whatever is in `actions`.
    #[inline]
    pub fn score(&mut self, weights: &Weights, sight: Sight, goal: usize) {
        self.scores.clear();
        self.work += self.actions.len() as u64;
        if self.actions.len() == 1 {
            return self.scores.push(0.0);
        }
        self.work += STATE_WORK;
        let actor = Actor::new(&weights.actor, sight, &mut self.splitter, &mut self.state);
        for &action in &self.actions {
            self.scores.push(actor.score(action, &mut self.splitter, &mut self.pass)[goal]);
        }
    }

    /// The move with the highest score.
    #[inline]
    pub fn best(&self) -> Option<Play> {
        let scored = self.actions.iter().zip(&self.scores);
        scored.max_by(|a, b| a.1.total_cmp(b.1)).and_then(|(&action, _)| action)
    }

    /// The critic's value of one move that does not end the game.
    pub fn value(&mut self, weights: &Weights, position: &Position, action: Option<Play>) -> Value {
        let critic = Critic::new(&weights.critic, position, &mut self.splitter, &mut self.state);
        critic.value(action, &mut self.splitter, &mut self.pass)
    }

    /// The judge's opinion of a view.
    pub fn judge<'a>(&'a mut self, weights: &'a Weights, sight: Sight<'a>) -> Judge<'a> {
        Judge::new(&weights.judge, sight, &mut self.splitter, &mut self.pass)
    }
}
