//! Playing an imagined deal on, each seat seeing only its own cards.

use super::style::Style;
use crate::doudizhu::bot::prepared::PreparedView;
use crate::doudizhu::bot::{Goal, Robot};
use crate::doudizhu::game::Position;
use crate::doudizhu::neural::encode::{HistorySummary, Sight};
use crate::doudizhu::neural::{Policy, Terms, Value};
use crate::doudizhu::rules::{Play, Rules};
use crate::rng::Rng;

/// All that decides how a move turns out, so that moves tried in it meet the same luck.
#[derive(Clone, Copy)]
pub struct Trial {
    pub rules: Rules,
    pub position: Position,
    pub history: Option<HistorySummary>,
    pub styles: [Style; 3],
    pub seed: u64,
    /// The actor's choices before the critic takes over.
    pub depth: usize,
}

impl Trial {
    /// A trial of the imagined `position`, in which every seat makes the actor's best move.
    pub fn among_skilled(prepared: &PreparedView, position: Position, depth: usize) -> Self {
        let (rules, history) = (*prepared.view.rules(), prepared.history);
        Self { rules, position, history, styles: [Style::Skilled; 3], seed: 0, depth }
    }
}

impl Robot<'_> {
    /// The value of `action` in `trial`.
    pub(in crate::doudizhu::bot) fn play_out(
        &self,
        trial: Trial,
        terms: &Terms,
        mut action: Option<Play>,
        goal: Goal,
        policy: &mut Policy,
    ) -> Value {
        let Trial { rules, mut position, mut history, styles, seed, depth } = trial;
        let (mut rng, mut stake, mut choices) = (Rng::new(seed), 1.0, 0);
        let Value { win, points } = loop {
            if choices == depth {
                break policy.value(self.weights, &position, terms, action);
            }
            if let Some(history) = &mut history {
                history.observe(&position.table, action);
            }
            stake *= terms.stakes.factor(&position.table, action);
            position.apply(action);
            if let Some(winner) = position.table.winner() {
                break Value::of_result(&position.table, winner, &terms.stakes);
            }
            let sight = Sight::of(&position, history.as_ref(), terms);
            policy.list(&rules, sight);
            let style = styles[sight.seat];
            if style.needs_actor() {
                policy.score(self.weights, sight, goal);
                choices += usize::from(policy.actions.len() > 1);
            }
            action = style.pick(sight, policy, &mut rng);
        };
        Value { win, points: points * stake }
    }
}
