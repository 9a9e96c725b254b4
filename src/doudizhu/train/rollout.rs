//! Playing the cards of many games side by side, and recording each decision.
//!
//! All games take one turn together, first through the judge and then through the actor. So one
//! network, and one seat's part of it, has the processor's cache at a time.

use super::backward::Gradient;
use super::casual::RulesOfThumb;
use super::first_lead::FirstLead;
use super::judging::belief_gradients;
use super::recipe::{SNAPSHOT_SHARE, random_goal};
use super::sampling::{ChosenMove, MoveScores, SampledMove};
use super::variant_recipe::VariantRecipe;
use crate::doudizhu::encoding::{Beliefs, ByGoal, HistorySummary, OpeningSummary, SeatView, Value};
use crate::doudizhu::robot::networks::Networks;
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::{BySeat, Goal, VariantPosition, by_seat};
use crate::rng::Rng;

/// A turn with a choice.
pub struct Decision {
    pub position: VariantPosition,
    history: Option<HistorySummary>,
    pub beliefs: Option<Beliefs>,
    pub chosen: ChosenMove,
}

impl Decision {
    /// What the seat to move knew.
    pub fn view<'a>(&'a self, opening: &'a OpeningSummary) -> SeatView<'a> {
        SeatView::of(self.position.table.turn, &self.position, self.history.as_ref(), opening)
    }
}

/// One game of self-play.
pub struct Rollout {
    pub start: FirstLead,
    pub rng: Rng,
    pub casual: BySeat<Option<RulesOfThumb>>,
    pub goal: Goal,
    /// Every move, the forced ones too.
    pub actions: Vec<Option<Play>>,
    pub decisions: Vec<Decision>,
    pub sampled: Vec<SampledMove>,
    /// Once the game is over: its value before the last play.
    pub result: Option<Value>,
    position: VariantPosition,
    history: HistorySummary,
    has_history: BySeat<bool>,
    /// The moves of the seat to move.
    moves: Vec<Option<Play>>,
}

/// Plays each game to its end. On the way the judge learns where the cards lie.
pub fn play_all(games: &mut [Rollout], networks: &mut Networks, judge_gradient: &mut Gradient) {
    let (mut each_move, mut scores) = (Vec::new(), MoveScores::default());
    while games.iter().any(|game| game.result.is_none()) {
        let going = games.iter_mut().filter(|game| game.result.is_none());
        let mut choosing: Vec<_> =
            going.filter_map(|game| game.has_choice(networks).then_some(game)).collect();
        for game in &mut choosing {
            game.begin_decision(networks, judge_gradient);
        }
        for game in choosing {
            game.score_moves(networks, &mut each_move);
            scores.set(&each_move);
            game.finish_decision(&scores);
        }
    }
}

impl Rollout {
    pub fn new(start: FirstLead, mut rng: Rng) -> Self {
        let (rules, deck) = (start.opening.rules, start.position.table.deck);
        Self {
            position: start.position,
            history: HistorySummary::default(),
            goal: random_goal(&mut rng),
            has_history: by_seat(|seat| {
                deck.seats().contains(&seat) && !rng.chance(SNAPSHOT_SHARE)
            }),
            casual: RulesOfThumb::by_seat(
                deck,
                VariantRecipe::of(rules.variant()).casual_share,
                &mut rng,
            ),
            moves: Vec::with_capacity(64),
            actions: Vec::with_capacity(64),
            decisions: Vec::with_capacity(40),
            sampled: Vec::with_capacity(128),
            result: None,
            start,
            rng,
        }
    }

    /// What the judge and the bidder foresee is to hold among skilled players, so they learn only
    /// from such games.
    pub fn is_among_skilled(&self) -> bool {
        self.casual.iter().all(Option::is_none)
    }

    fn apply(&mut self, action: Option<Play>) {
        self.history.observe(&self.position.table, action);
        self.position.apply(action);
        self.actions.push(action);
    }

    /// Lists the moves, and makes one that is forced or goes out. Returns whether a choice is left.
    fn has_choice(&mut self, networks: &mut Networks) -> bool {
        let (table, opening) = (self.position.table, &self.start.opening);
        let view = SeatView::new(table.turn, self.position.hand(), &table, None, opening);
        networks.list(&view, &mut self.moves);
        let [only] = self.moves[..] else { return true };
        if table.goes_out(only) {
            let Value { win, points } =
                Value::of_result(&table.after(only), table.turn, &opening.factors);
            self.result =
                Some(Value { win, points: points * opening.factors.of_move(&table, only) });
        }
        self.apply(only);
        false
    }

    /// Records the position, and what the judge believes in it.
    fn begin_decision(&mut self, networks: &mut Networks, gradient: &mut Gradient) {
        let (position, opening) = (self.position, &self.start.opening);
        let history = self.has_history[position.table.turn].then_some(self.history);
        let view = SeatView::of(position.table.turn, &position, history.as_ref(), opening);
        let is_lesson = view.all_hands.is_none()
            && self.is_among_skilled()
            && self.rng.chance(VariantRecipe::of(opening.rules.variant()).belief_share);
        let (read_beliefs, mut beliefs) = (networks.encoding().belief_reader(), None);
        if is_lesson || read_beliefs.is_some() {
            let judgement = networks.judge(&view);
            beliefs = read_beliefs.map(|read| read(&view, judgement.outputs));
            if is_lesson {
                gradient.add_alone(judgement.outputs, &belief_gradients(&judgement, &position));
            }
        }
        self.decisions.push(Decision { position, history, beliefs, chosen: ChosenMove::default() });
    }

    /// Fills `scores` for the latest decision.
    fn score_moves(&self, networks: &mut Networks, scores: &mut Vec<ByGoal<f32>>) {
        let decision = &self.decisions[self.decisions.len() - 1];
        let view = &decision.view(&self.start.opening);
        scores.clear();
        if let Some(rules_of_thumb) = self.casual[view.seat] {
            let of_moves =
                self.moves.iter().map(|&action| rules_of_thumb.score(view, action, networks));
            return scores.extend(of_moves.map(|score| ByGoal::from_fn(|_| score)));
        }
        networks.actor(view, decision.beliefs.as_ref(), &self.moves, |_, outputs| {
            scores.push(ByGoal::from_fn(|goal| outputs.get(goal as usize)));
        });
        networks.rescore_if_open(view, &self.moves, |index, rescore| {
            scores[index] = ByGoal::from_fn(|goal| rescore(goal, scores[index][goal]));
        });
    }

    /// Samples the moves to value, and makes one.
    fn finish_decision(&mut self, scores: &MoveScores) {
        let chosen = scores.choose(&self.moves, self.goal, &mut self.sampled, &mut self.rng);
        self.apply(chosen.played);
        self.decisions.last_mut().expect("the decision has begun").chosen = chosen;
    }
}
