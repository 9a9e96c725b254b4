//! A variant's game, as a GPU plays it.

use super::game::{CACHED_HANDS, Chooser, Game};
use super::query::Query;
use crate::doudizhu::game::{BySeat, Goal, Table, VariantPosition, by_seat};
use crate::doudizhu::neural::Value;
use crate::doudizhu::neural::encode::Inputs;
use crate::doudizhu::neural::value::ByGoal;
use crate::doudizhu::neural::variant::{
    ActorEncoder, CriticEncoder, History, Planner, Said, Sight, shortlist, stake_factor,
};
use crate::doudizhu::rules::{Play, Rules};
use crate::doudizhu::train::recipe::{SNAPSHOT_SHARE, random_goal};
use crate::doudizhu::train::variant::{Habits, Start, result_of};
use crate::rng::Rng;

#[derive(Clone, Copy)]
pub struct VariantGame {
    position: VariantPosition,
    rules: Rules,
    said: BySeat<Said>,
    history: History,
    has_history: BySeat<bool>,
    habits: BySeat<Option<Habits>>,
    goal: Goal,
}

impl VariantGame {
    pub fn new(Start { position, rules, said, .. }: Start, rng: &mut Rng) -> Self {
        let has_history = by_seat(|_| !rng.chance(SNAPSHOT_SHARE));
        let (habits, goal) = (Habits::by_seat(rules.deck(), rng), random_goal(rng));
        Self { position, rules, said, history: History::default(), has_history, habits, goal }
    }
}

impl Game for VariantGame {
    type Cache = Planner;

    const ASKS_JUDGE: bool = false;

    fn cache() -> Planner {
        Planner::remembering(CACHED_HANDS)
    }

    fn table(&self) -> &Table {
        &self.position.table
    }

    fn goal(&self) -> Goal {
        self.goal
    }

    fn chooser(&self) -> Chooser {
        if self.habits[self.table().turn].is_some() { Chooser::Habits } else { Chooser::Actor }
    }

    fn list(&self, planner: &mut Planner, actions: &mut Vec<Option<Play>>) {
        shortlist(&self.rules, self.position.hand(), self.table(), planner, actions);
    }

    fn apply(&mut self, action: Option<Play>) {
        self.history.observe(&self.position.table, action);
        self.position.apply(action);
    }

    fn factor(&self, action: Option<Play>) -> f32 {
        stake_factor(&self.rules, action)
    }

    fn result(&self, out: Option<Play>) -> Value {
        result_of(self.table(), &self.rules, out)
    }

    fn value_units(&self, points_scale: f32) -> ByGoal<f32> {
        let sign = Value::sign(self.table().turn);
        ByGoal { win: sign, points: sign * points_scale }
    }

    fn ask_actor(
        &self,
        actions: &[Option<Play>],
        _judge: &Query,
        planner: &mut Planner,
        query: &mut Query,
    ) {
        let (rules, hand, table) = (&self.rules, self.position.hand(), self.table());
        let seat = table.turn;
        if let Some(habits) = &self.habits[seat] {
            for (pass, &action) in actions.iter().enumerate() {
                query.set_outputs(pass, [habits.score(rules, hand, table, action, planner); 2]);
            }
            return;
        }
        let history = self.has_history[seat].then_some(&self.history);
        let sight = Sight { rules, seat, hand, table, history, said: self.said };
        let (encoder, mut inputs) = (ActorEncoder::new(sight, planner), Inputs::default());
        query.begin(encoder.state(&mut inputs), &inputs);
        for &action in actions {
            encoder.action(action, planner, &mut inputs);
            query.push(&inputs);
        }
    }

    fn ask_critic(
        &self,
        actions: impl Iterator<Item = Option<Play>>,
        planner: &mut Planner,
        query: &mut Query,
        points_scales: &mut Vec<f32>,
    ) -> f32 {
        let encoder = CriticEncoder::new(&self.rules, &self.position, planner);
        let (casual, mut inputs) = (by_seat(|seat| self.habits[seat].is_some()), Inputs::default());
        query.begin(encoder.state(casual, &mut inputs), &inputs);
        for action in actions {
            encoder.action(action, planner, &mut inputs);
            query.push(&inputs);
            points_scales.push(encoder.points_scale(action));
        }
        encoder.points_scale(None)
    }
}
