//! Playing an imagined deal on, each seat seeing only its own cards.

use super::{Goal, Robot};
use crate::doudizhu::game::Position;
use crate::doudizhu::neural::encode::{Memory, Sight};
use crate::doudizhu::neural::{Policy, Value};
use crate::doudizhu::rules::Play;

/// Choices made before the critic takes over. Further ones add as much noise as they remove error.
const DEPTH: usize = 14;

impl Robot<'_> {
    /// The value of `action` when every seat goes on with the actor's best moves.
    pub(super) fn play_out(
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
