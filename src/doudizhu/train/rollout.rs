//! Playing the cards of many games side by side, and recording each decision.
//!
//! All games take one turn together, first through the judge and then through the actor. So one
//! network, and one seat's part of it, has the processor's cache at a time.

use super::backward::Gradient;
use super::calling::Start;
use super::judging::belief_gradients;
use super::recipe::{SNAPSHOT_SHARE, random_goal};
use super::sampling::{Chosen, MoveScores, SampledMove};
use crate::doudizhu::game::{Goal, Position, Seat};
use crate::doudizhu::neural::encode::{
    Beliefs, HistorySummary, Inputs, QuickSplitter, Sight, SightEncoder,
};
use crate::doudizhu::neural::network::Pass;
use crate::doudizhu::neural::policy::open_score;
use crate::doudizhu::neural::value::ByGoal;
use crate::doudizhu::neural::{Actor, Critic, Judge, Terms, Value, Weights, shortlist};
use crate::doudizhu::rules::Play;
use crate::rng::Rng;

/// The share of decisions from which the judge learns where the cards lie.
const BELIEF_SHARE: f32 = 0.3;

/// A turn with a choice.
pub struct Decision {
    pub position: Position,
    history: Option<HistorySummary>,
    pub beliefs: Beliefs,
    pub chosen: Chosen,
}

impl Decision {
    pub fn sight<'a>(&'a self, terms: &'a Terms) -> Sight<'a> {
        Sight::of(&self.position, self.history.as_ref(), terms)
    }
}

/// One game of self-play.
pub struct Rollout {
    pub start: Start,
    pub rng: Rng,
    pub decisions: Vec<Decision>,
    pub sampled: Vec<SampledMove>,
    /// Once the game is over: its value before the last play.
    pub result: Option<Value>,
    position: Position,
    history: HistorySummary,
    goal: Goal,
    has_history: [bool; 3],
    /// The moves of the seat to move.
    actions: Vec<Option<Play>>,
}

impl Rollout {
    pub fn new(start: Start, mut rng: Rng) -> Self {
        Self {
            position: start.position,
            history: HistorySummary::default(),
            goal: random_goal(&mut rng),
            has_history: Seat::STANDARD.map(|_| !rng.chance(SNAPSHOT_SHARE)),
            actions: Vec::with_capacity(64),
            decisions: Vec::with_capacity(40),
            sampled: Vec::with_capacity(128),
            result: None,
            start,
            rng,
        }
    }

    fn apply(&mut self, action: Option<Play>) {
        self.history.observe(&self.position.table, action);
        self.position.apply(action);
    }

    /// Lists the moves, and makes one that is forced or goes out. Returns whether a choice is left.
    fn has_choice(&mut self, splitter: &mut QuickSplitter) -> bool {
        let (hand, table) = (self.position.hand(), self.position.table);
        shortlist(&self.start.rules, hand, table.last(), splitter, &mut self.actions);
        if let Some(&out) = self.actions.iter().find(|&&action| Play::cards_of(action) == hand) {
            self.apply(out);
            let stakes = &self.start.terms.stakes;
            let Value { win, points } = Value::of_result(&self.position.table, table.turn, stakes);
            self.result = Some(Value { win, points: points * stakes.factor(&table, out) });
            return false;
        }
        if let [forced] = self.actions[..] {
            self.apply(forced);
        }
        self.actions.len() > 1
    }
}

/// One thread's working memory.
#[derive(Default)]
pub struct Players {
    splitter: QuickSplitter,
    state: Inputs,
    pass: Pass,
    scores: MoveScores,
}

impl Players {
    /// Plays each game to its end. On the way the judge learns where the cards lie.
    pub fn play(
        &mut self,
        weights: &Weights,
        games: &mut [Rollout],
        judge_gradient: &mut Gradient,
    ) {
        while games.iter().any(|game| game.result.is_none()) {
            let going = games.iter_mut().filter(|game| game.result.is_none());
            let mut choosing: Vec<_> = going
                .filter_map(|game| game.has_choice(&mut self.splitter).then_some(game))
                .collect();
            for game in &mut choosing {
                self.begin_decision(weights, game, judge_gradient);
            }
            for game in choosing {
                self.score_moves(weights, game);
                self.finish_decision(game);
            }
        }
    }

    /// Records the position, and what the judge believes in it.
    fn begin_decision(&mut self, weights: &Weights, game: &mut Rollout, gradient: &mut Gradient) {
        let position = game.position;
        let history = game.has_history[position.table.turn].then_some(game.history);
        let sight = Sight::of(&position, history.as_ref(), &game.start.terms);
        let encoder = SightEncoder::new(sight, &mut self.splitter);
        let judge = Judge::new(&weights.judge, &encoder, &mut self.pass);
        let beliefs = judge.beliefs();
        if sight.all_hands.is_none() && game.rng.chance(BELIEF_SHARE) {
            let outputs = belief_gradients(&judge, &sight, &position);
            gradient.add_alone(&weights.judge, &self.pass, &outputs);
        }
        game.decisions.push(Decision { position, history, beliefs, chosen: Chosen::default() });
    }

    /// Fills `scores` for the latest decision.
    fn score_moves(&mut self, weights: &Weights, game: &Rollout) {
        let Self { splitter, state, pass, scores } = self;
        let decision = &game.decisions[game.decisions.len() - 1];
        let sight = decision.sight(&game.start.terms);
        let encoder = SightEncoder::new(sight, splitter);
        let actor = Actor::new(&weights.actor, &encoder, Some(&decision.beliefs), state);
        let critic = sight
            .all_hands
            .map(|_| Critic::new(&weights.critic, &game.position, sight.terms, splitter, state));
        scores.set(game.actions.iter().map(|&action| {
            let score = actor.score(action, splitter, pass);
            let Some(critic) = &critic else { return score };
            let value = critic.for_mover(action, splitter, pass);
            ByGoal::from_fn(|goal| open_score(score[goal], value[goal]))
        }));
    }

    /// Samples the moves to value, and makes one.
    fn finish_decision(&self, game: &mut Rollout) {
        let chosen = self.scores.choose(&game.actions, game.goal, &mut game.sampled, &mut game.rng);
        game.apply(chosen.played);
        game.decisions.last_mut().expect("the decision has begun").chosen = chosen;
    }
}
