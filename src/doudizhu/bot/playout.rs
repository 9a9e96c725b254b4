//! Playing an imagined deal on, each seat seeing only its own cards.

use super::{Goal, Robot, habit};
use crate::doudizhu::game::Position;
use crate::doudizhu::neural::encode::{Memory, Sight};
use crate::doudizhu::neural::{Policy, Value};
use crate::doudizhu::rules::Play;
use crate::rng::Rng;

/// The actor's choices before the critic takes over. Further ones add as much noise as they remove
/// error.
const DEPTH: usize = 14;
/// Any one casual player keeps to its habits more firmly than all of them together do.
const FIRMNESS: f32 = 1.5;

/// All that decides how a move turns out, so that moves tried in it meet the same luck.
#[derive(Clone, Copy)]
pub struct Trial {
    pub position: Position,
    pub memory: Option<Memory>,
    /// The seats that play by habit. The others make the actor's best moves.
    pub casual: [bool; 3],
    pub seed: u64,
}

impl Robot<'_> {
    /// The value of `action` in `trial`.
    pub(super) fn play_out(
        &self,
        trial: Trial,
        mut action: Option<Play>,
        goal: Goal,
        policy: &mut Policy,
    ) -> Value {
        let Trial { mut position, mut memory, casual, seed } = trial;
        let (mut rng, mut stake, mut choices) = (Rng::new(seed), 1.0, 0);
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
            let sight = Sight::of(&position, memory.as_ref());
            policy.list(&self.rules, sight);
            action = if casual[sight.seat] {
                habit::weigh(sight, FIRMNESS, policy);
                policy.actions[rng.weighted(&policy.scores)]
            } else {
                policy.score(self.weights, sight, goal as usize);
                choices += usize::from(policy.actions.len() > 1);
                policy.best()
            };
        };
        Value([win, points * stake])
    }
}
