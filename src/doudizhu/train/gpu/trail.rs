//! A game's latest decisions, kept until the critic can learn from them.
//!
//! Little of an error reaches a move more than a few turns back, so a GPU need not keep whole games.

use super::query::{MOVE_ROWS, Query};
use crate::doudizhu::neural::Value;
use crate::doudizhu::neural::value::ByGoal;
use crate::doudizhu::train::sampling::{CRITIC_FLOOR, GOAL_WEIGHTS, MOST_POINTS_ERROR, traced};
use crate::rng::Rng;

/// The decisions that are learned from together.
const STRETCH: usize = 8;
/// One more may be noted while those wait for the GPU.
pub const LESSONS: usize = STRETCH + 1;
/// The GPU works the error out again with newer weights, so none is taken to be nothing.
const LEAST_CHANCE: f32 = 0.125;

/// What the critic made of one decision.
#[derive(Clone, Copy, Default)]
pub struct Estimate {
    /// The value of the move played, and the mean of the turn's moves.
    pub played: Value,
    pub mean: Value,
    pub importance: ByGoal<f32>,
    /// What the move multiplies the stake by, and the critic's unit of points for it.
    pub factor: f32,
    pub points_scale: f32,
}

/// Two rings, with the same place in each for a decision.
#[repr(C)]
pub struct Trail {
    /// The numbers of each are as `Loss::Value` in gpu/network.cu reads them.
    pub lessons: [Query<MOVE_ROWS>; LESSONS],
    estimates: [Estimate; LESSONS],
    next: usize,
    waiting: usize,
}

impl Trail {
    pub fn new() -> Self {
        let estimates = [Estimate::default(); LESSONS];
        Self { lessons: [Query::EMPTY; LESSONS], estimates, next: 0, waiting: 0 }
    }

    /// Notes a decision, whose move is that `pass` of the critic's query.
    pub fn push(&mut self, estimate: Estimate, critic: &Query, pass: usize, rng: &mut Rng) {
        if self.waiting == STRETCH {
            self.teach(estimate.mean, rng);
        }
        self.lessons[self.next].copy_pass(critic, pass);
        self.estimates[self.next] = estimate;
        (self.next, self.waiting) = ((self.next + 1) % LESSONS, self.waiting + 1);
    }

    /// Makes lessons of the waiting decisions, walking back from the value of what followed them.
    pub fn teach(&mut self, mut target: Value, rng: &mut Rng) {
        for back in 1..=std::mem::take(&mut self.waiting) {
            let at = (self.next + LESSONS - back) % LESSONS;
            let Estimate { played, mean, importance, factor, points_scale } = self.estimates[at];
            target.points *= factor;
            let error = Value::from_fn(|goal| target[goal] - played[goal]);
            let size = GOAL_WEIGHTS.win * error.win.abs()
                + GOAL_WEIGHTS.points * (error.points / points_scale).abs();
            let chance = (size / CRITIC_FLOOR).clamp(LEAST_CHANCE, 1.0);
            if rng.chance(chance) {
                let lesson = &mut self.lessons[at];
                lesson.numbers[..5].copy_from_slice(&[
                    target.win,
                    target.points / points_scale,
                    GOAL_WEIGHTS.win / chance,
                    GOAL_WEIGHTS.points / chance,
                    MOST_POINTS_ERROR,
                ]);
                lesson.mark_as_lesson();
            }
            target = traced(mean, importance, error);
        }
    }

    /// Forgets the waiting decisions.
    pub fn abandon(&mut self) {
        self.waiting = 0;
    }
}
