//! The standard game, as a GPU plays it.

use super::game::{CACHED_HANDS, Chooser, Game};
use super::query::Query;
use crate::doudizhu::game::{Goal, Position, Seat, Table};
use crate::doudizhu::neural::encode::{HistorySummary, Inputs, QuickSplitter, Sight, SightEncoder};
use crate::doudizhu::neural::value::ByGoal;
use crate::doudizhu::neural::{ActorEncoder, CriticEncoder, Judge, Terms, Value, shortlist};
use crate::doudizhu::rules::{Play, Rules};
use crate::doudizhu::train::calling::Start;
use crate::doudizhu::train::recipe::{SNAPSHOT_SHARE, random_goal};
use crate::doudizhu::train::rollout::result_of;
use crate::doudizhu::train::teaching::value_units;
use crate::rng::Rng;

#[derive(Clone, Copy)]
pub struct StandardGame {
    position: Position,
    terms: Terms,
    rules: Rules,
    history: HistorySummary,
    has_history: [bool; 3],
    goal: Goal,
}

impl StandardGame {
    pub fn new(Start { position, terms, rules, .. }: Start, rng: &mut Rng) -> Self {
        let has_history = Seat::STANDARD.map(|_| !rng.chance(SNAPSHOT_SHARE));
        let (history, goal) = (HistorySummary::default(), random_goal(rng));
        Self { position, terms, rules, history, has_history, goal }
    }

    fn sight(&self) -> Sight<'_> {
        let history = self.has_history[self.position.table.turn].then_some(&self.history);
        Sight::of(&self.position, history, &self.terms)
    }
}

impl Game for StandardGame {
    type Cache = QuickSplitter;

    const ASKS_JUDGE: bool = true;

    fn cache() -> QuickSplitter {
        QuickSplitter::remembering(CACHED_HANDS)
    }

    fn table(&self) -> &Table {
        &self.position.table
    }

    fn goal(&self) -> Goal {
        self.goal
    }

    fn chooser(&self) -> Chooser {
        if self.sight().all_hands.is_some() { Chooser::Critic } else { Chooser::Actor }
    }

    fn list(&self, splitter: &mut QuickSplitter, actions: &mut Vec<Option<Play>>) {
        shortlist(&self.rules, self.position.hand(), self.table().last(), splitter, actions);
    }

    fn apply(&mut self, action: Option<Play>) {
        self.history.observe(&self.position.table, action);
        self.position.apply(action);
    }

    fn factor(&self, action: Option<Play>) -> f32 {
        self.terms.stakes.factor(self.table(), action)
    }

    fn result(&self, out: Option<Play>) -> Value {
        result_of(self.table(), &self.terms, out)
    }

    fn value_units(&self, _points_scale: f32) -> ByGoal<f32> {
        value_units(&self.position, &self.terms)
    }

    fn ask_judge(&self, splitter: &mut QuickSplitter, query: &mut Query) {
        let (seen, mut inputs) = (SightEncoder::new(self.sight(), splitter), Inputs::default());
        query.begin(Judge::write_inputs(&seen, true, &mut inputs), &inputs);
        inputs.clear();
        query.push(&inputs);
    }

    fn ask_actor(
        &self,
        actions: &[Option<Play>],
        judge: &Query,
        splitter: &mut QuickSplitter,
        query: &mut Query,
    ) {
        let (seen, mut inputs) = (SightEncoder::new(self.sight(), splitter), Inputs::default());
        let beliefs = Judge::of_outputs(&judge.numbers, seen.sight).beliefs();
        let encoder = ActorEncoder::new(&seen, Some(&beliefs));
        query.begin(encoder.state(&mut inputs), &inputs);
        for &action in actions {
            encoder.action(action, splitter, &mut inputs);
            query.push(&inputs);
        }
    }

    fn ask_critic(
        &self,
        actions: impl Iterator<Item = Option<Play>>,
        splitter: &mut QuickSplitter,
        query: &mut Query,
        points_scales: &mut Vec<f32>,
    ) -> f32 {
        let encoder = CriticEncoder::new(&self.position, &self.terms, true, splitter);
        let mut inputs = Inputs::default();
        query.begin(encoder.state(&mut inputs), &inputs);
        for action in actions {
            encoder.action(action, splitter, &mut inputs);
            query.push(&inputs);
            points_scales.push(encoder.points_scale(action));
        }
        encoder.points_scale(None)
    }
}
