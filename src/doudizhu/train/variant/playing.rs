//! Playing the cards of one game, and recording each decision.

use super::auction::Start;
use super::casual::Habits;
use crate::doudizhu::game::{BySeat, Seat, VariantPosition, by_seat};
use crate::doudizhu::neural::Value;
use crate::doudizhu::neural::network::Network;
use crate::doudizhu::neural::value::ByGoal;
use crate::doudizhu::neural::variant::{Actor, History, Sight, Workspace, shortlist, stake_factor};
use crate::doudizhu::train::recipe::{SNAPSHOT_SHARE, random_goal};
use crate::doudizhu::train::sampling::{Chosen, MoveScores, SampledMove};
use crate::rng::Rng;

/// What a spring multiplies the stake by in the usual room.
const SPRING: f32 = 2.0;

/// A turn with a choice.
pub struct Decision {
    pub position: VariantPosition,
    history: Option<History>,
    pub chosen: Chosen,
    /// The landlord's prospects at this turn, once the critic has been through the game.
    pub worth: Value,
    /// The critic's unit of points at this turn.
    pub points_scale: f32,
}

impl Decision {
    /// What `seat` knew.
    pub fn sight<'a>(&'a self, start: &'a Start, seat: Seat) -> Sight<'a> {
        let VariantPosition { hands, table } = &self.position;
        Sight {
            rules: &start.rules,
            seat,
            hand: hands[seat],
            table,
            history: self.history.as_ref(),
            said: start.said,
        }
    }
}

/// A finished game of self-play.
pub struct PlayedGame {
    pub start: Start,
    pub rng: Rng,
    pub casual: BySeat<bool>,
    pub decisions: Vec<Decision>,
    pub sampled: Vec<SampledMove>,
    /// Its value before the last play.
    pub result: Value,
}

impl PlayedGame {
    /// Plays from `start` to the end by sampling the actor.
    pub fn new(start: Start, network: &Network, workspace: &mut Workspace, mut rng: Rng) -> Self {
        let (rules, mut position, mut history) = (start.rules, start.position, History::default());
        let goal = random_goal(&mut rng);
        let has_history = by_seat(|_| !rng.chance(SNAPSHOT_SHARE));
        let habits = Habits::by_seat(rules.deck(), &mut rng);
        let (mut decisions, mut sampled) = (Vec::with_capacity(64), Vec::with_capacity(256));
        let (mut actions, mut scores) = (Vec::with_capacity(64), MoveScores::default());
        loop {
            let table = position.table;
            shortlist(&rules, position.hand(), &table, &mut workspace.planner, &mut actions);
            if let Some(&out) = actions.iter().find(|&&action| table.goes_out(action)) {
                let spring = if table.after(out).spring_for(table.turn) { SPRING } else { 1.0 };
                let win = Value::sign(table.turn);
                let result = Value { win, points: win * spring * stake_factor(&rules, out) };
                let casual = habits.map(|habits| habits.is_some());
                return Self { start, rng, casual, decisions, sampled, result };
            }
            let mut action = actions[0];
            if actions.len() > 1 {
                let history = has_history[table.turn].then_some(history);
                let mut decision = Decision {
                    position,
                    history,
                    chosen: Chosen::default(),
                    worth: Value::default(),
                    points_scale: 1.0,
                };
                if let Some(habits) = habits[table.turn] {
                    let (hand, planner) = (position.hand(), &mut workspace.planner);
                    scores.set(actions.iter().map(|&action| {
                        let score = habits.score(&rules, hand, &table, action, planner);
                        ByGoal::from_fn(|_| score)
                    }));
                } else {
                    let actor = Actor::new(network, decision.sight(&start, table.turn), workspace);
                    scores.set(actions.iter().map(|&action| actor.score(action, workspace)));
                }
                decision.chosen = scores.choose(&actions, goal, &mut sampled, &mut rng);
                action = decision.chosen.played;
                decisions.push(decision);
            }
            history.observe(&table, action);
            position.apply(action);
        }
    }
}
