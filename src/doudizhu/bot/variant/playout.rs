//! Playing a move on for a few turns in an imagined deal, and then asking the critic.

use super::knowledge::Knowledge;
use crate::doudizhu::game::{Goal, VariantPosition};
use crate::doudizhu::neural::Value;
use crate::doudizhu::neural::variant::{Actor, Critic, Sight, Workspace, shortlist, stake_factor};
use crate::doudizhu::rules::Play;

/// Plays on from imagined positions.
pub struct Playout<'a> {
    knowledge: &'a Knowledge<'a>,
    goal: Goal,
    /// The turns that are played before the critic is asked.
    depth: usize,
    actions: Vec<Option<Play>>,
    /// The turns played so far: a clock that is the same on every machine.
    pub work: u32,
}

impl<'a> Playout<'a> {
    pub fn new(knowledge: &'a Knowledge, goal: Goal, depth: usize) -> Self {
        Self { knowledge, goal, depth, actions: Vec::new(), work: 0 }
    }

    /// The seat's result after `first` and some more turns, each played by the actor from its own view.
    pub fn value(
        &mut self,
        mut position: VariantPosition,
        first: Option<Play>,
        workspace: &mut Workspace,
    ) -> Value {
        let Knowledge { weights, view, history, said, .. } = *self.knowledge;
        let (rules, sign) = (view.rules(), Value::sign(view.seat()));
        let (mut history, mut action, mut factor) = (history, first, 1.0);
        for turns in 0.. {
            let table = position.table;
            self.work += 1;
            if table.goes_out(action) {
                let spring = if table.after(action).spring_for(table.turn) {
                    view.opening().scoring.spring_factor(table.turn).times
                } else {
                    1
                };
                let win = sign * Value::sign(table.turn);
                return Value {
                    win,
                    points: win * factor * spring as f32 * stake_factor(rules, action),
                };
            }
            // The critic has learned only from turns with a choice.
            if turns >= self.depth && self.actions.len() > 1 {
                break;
            }
            factor *= stake_factor(rules, action);
            history.iter_mut().for_each(|history| history.observe(&table, action));
            position.apply(action);
            let (seat, table) = (position.table.turn, &position.table);
            let sight = Sight {
                rules,
                seat,
                hand: position.hand(),
                table,
                history: history.as_ref(),
                said,
            };
            action = self.best_move(sight, workspace);
        }
        let value =
            Critic::new(&weights.critic, rules, &position, workspace).value(action, workspace);
        Value { win: sign * value.win, points: sign * factor * value.points }
    }

    fn best_move(&mut self, sight: Sight, workspace: &mut Workspace) -> Option<Play> {
        shortlist(sight.rules, sight.hand, sight.table, &mut workspace.planner, &mut self.actions);
        if let Some(&out) = self.actions.iter().find(|&&action| sight.table.goes_out(action)) {
            return out;
        }
        if let [forced] = self.actions[..] {
            return forced;
        }
        let actor = Actor::new(&self.knowledge.weights.actor, sight, workspace);
        let scored =
            self.actions.iter().map(|&action| (actor.score(action, workspace)[self.goal], action));
        scored.max_by(|(a, _), (b, _)| a.total_cmp(b)).and_then(|(_, action)| action)
    }
}
