//! The actor as a player: from a view to scored moves.

use super::actor::Actor;
use super::critic::Critic;
use super::encode::{Inputs, QuickSplitter, Sight, SightEncoder};
use super::judge::Judge;
use super::network::Pass;
use super::shortlist::shortlist;
use super::terms::Terms;
use super::value::Value;
use super::weights::Weights;
use crate::doudizhu::game::{Goal, Position};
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
    pub state: Inputs,
    pub pass: Pass,
}

impl Policy {
    /// Scores the moves of the seat to move.
    #[inline]
    pub fn consider(&mut self, weights: &Weights, rules: &Rules, sight: Sight, goal: Goal) {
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
    pub fn score(&mut self, weights: &Weights, sight: Sight, goal: Goal) {
        let Self { actions, scores, splitter, work, state, pass } = self;
        scores.clear();
        *work += actions.len() as u64;
        if actions.len() == 1 {
            return scores.push(0.0);
        }
        *work += STATE_WORK;
        let encoder = SightEncoder::new(sight, splitter);
        let is_v2 = weights.version() == 2;
        let beliefs = is_v2.then(|| Judge::new(&weights.judge, &encoder, pass).beliefs());
        let actor = Actor::new(&weights.actor, &encoder, beliefs.as_ref(), state);
        scores.extend(actions.iter().map(|&action| actor.score(action, splitter, pass)[goal]));
        if let Some(hands) = sight.all_hands.filter(|_| is_v2) {
            *work += STATE_WORK + actions.len() as u64;
            let position = Position { hands, table: *sight.table };
            let critic = Critic::new(&weights.critic, &position, sight.terms, splitter, state);
            for (score, &action) in scores.iter_mut().zip(actions.iter()) {
                *score = open_score(*score, critic.for_mover(action, splitter, pass)[goal]);
            }
        }
    }

    /// The move with the highest score.
    #[inline]
    pub fn best(&self) -> Option<Play> {
        let scored = self.actions.iter().zip(&self.scores);
        scored.max_by(|(_, a), (_, b)| a.total_cmp(b)).and_then(|(&action, _)| action)
    }

    /// The critic's value of one move that does not end the game.
    pub fn value(
        &mut self,
        weights: &Weights,
        position: &Position,
        terms: &Terms,
        action: Option<Play>,
    ) -> Value {
        let Self { splitter, state, pass, .. } = self;
        Critic::new(&weights.critic, position, terms, splitter, state).value(action, splitter, pass)
    }

    /// The judge's opinion of a view.
    pub fn judge<'a>(&'a mut self, weights: &'a Weights, sight: Sight<'a>) -> Judge<'a> {
        Judge::new(&weights.judge, &SightEncoder::new(sight, &mut self.splitter), &mut self.pass)
    }
}

/// A move's score for a seat that knows every hand. The critic decides, since it sees them too; the
/// actor settles what the critic finds close.
#[inline]
pub fn open_score(actor_score: f32, critic_value: f32) -> f32 {
    0.15 * actor_score + 60.0 * critic_value
}
