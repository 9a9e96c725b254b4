//! A move in the robot's order of preference.

use super::sure::Merit;
use crate::doudizhu::rules::Play;

/// A move and the actor's opinion of it.
#[derive(Clone, Copy, Debug)]
pub struct Ranked {
    pub action: Option<Play>,
    /// The logarithm of the actor's probability of it.
    pub score: f32,
    pub sure: Option<Merit>,
    /// What it costs, in units of the present stake, if it loses for certain.
    pub certain_loss: Option<f32>,
}

impl Ranked {
    pub fn loses(&self) -> bool {
        self.certain_loss.is_some()
    }

    pub fn is_bomb(&self) -> bool {
        self.action.is_some_and(|play| play.group.kind.is_bomb())
    }
}

/// Makes the move at `index` the first. The scores stay in falling order, for those who weigh by them.
pub fn bring_to_front(ranked: &mut [Ranked], index: usize) {
    ranked[index].score = ranked[0].score;
    ranked[..=index].rotate_right(1);
}
