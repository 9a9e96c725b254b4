//! Choosing a move in self-play, and what is learned from the moves that were valued.

use std::ops::Range;

use crate::doudizhu::encoding::{ByGoal, Value};
use crate::doudizhu::net::softmax;
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::Goal;
use crate::rng::Rng;

/// The share of moves made at random.
const EXPLORATION: f32 = 0.02;
/// Moves less likely than this are valued only now and then.
const PLAUSIBLE: f32 = 0.02;
/// How much of a later error reaches an earlier move.
const TRACE: f32 = 0.5;
/// The weight of each goal in a gradient.
const GOAL_WEIGHTS: ByGoal<f32> = ByGoal { win: 1.0, points: 0.5 };
/// Smaller gradients of the actor, and of the critic, are sampled.
const ACTOR_FLOOR: f32 = 0.05;
const CRITIC_FLOOR: f32 = 0.25;
/// The largest error in the points that counts in full, in the critic's unit.
const MOST_POINTS_ERROR: f32 = 4.0;

/// A move for the critic to value: every plausible one, and a sample of the rest.
pub struct SampledMove {
    pub action: Option<Play>,
    pub score: ByGoal<f32>,
    /// Each goal's probability of it, over its chance of being sampled.
    pub weight: ByGoal<f32>,
    pub value: Value,
}

/// The move made at a turn with a choice.
#[derive(Default)]
pub struct ChosenMove {
    pub played: Option<Play>,
    /// Each goal's probability of the move played, over the chance that it was played with.
    pub importance: ByGoal<f32>,
    /// The turn's part of the game's sampled moves.
    pub sampled: Range<usize>,
}

/// The actor's opinion of the moves of one turn.
#[derive(Default)]
pub struct MoveScores {
    scores: ByGoal<Vec<f32>>,
    chances: ByGoal<Vec<f32>>,
}

impl MoveScores {
    /// Takes each move's scores, in order.
    #[inline]
    pub fn set(&mut self, each_move: &[ByGoal<f32>]) {
        let Self { scores, chances } = self;
        scores.win.clear();
        scores.points.clear();
        for score in each_move {
            scores.win.push(score.win);
            scores.points.push(score.points);
        }
        for (chances, scores) in
            [(&mut chances.win, &scores.win), (&mut chances.points, &scores.points)]
        {
            chances.clone_from(scores);
            softmax(chances);
        }
    }

    /// Adds the moves to value to `sampled`, and picks one to make.
    pub fn choose(
        &self,
        actions: &[Option<Play>],
        goal: Goal,
        sampled: &mut Vec<SampledMove>,
        rng: &mut Rng,
    ) -> ChosenMove {
        let first_sampled = sampled.len();
        for (index, &action) in actions.iter().enumerate() {
            let chance = ByGoal::from_fn(|goal| self.chances[goal][index]);
            let inclusion = (chance.win.max(chance.points) / PLAUSIBLE).min(1.0);
            if rng.chance(inclusion) {
                sampled.push(SampledMove {
                    action,
                    score: ByGoal::from_fn(|goal| self.scores[goal][index]),
                    weight: ByGoal::from_fn(|goal| chance[goal] / inclusion),
                    value: Value::default(),
                });
            }
        }
        let (chances, moves) = (&self.chances[goal], actions.len());
        let index = if rng.chance(EXPLORATION) { rng.below(moves) } else { rng.weighted(chances) };
        let chance = (1.0 - EXPLORATION) * chances[index] + EXPLORATION / moves as f32;
        ChosenMove {
            played: actions[index],
            importance: ByGoal::from_fn(|goal| self.chances[goal][index] / chance),
            sampled: first_sampled..sampled.len(),
        }
    }
}

impl ChosenMove {
    /// What the turn was worth: the mean of its valued `moves`, and a part of the critic's `error`
    /// in the `value` of the move played.
    pub fn worth(&self, moves: &[SampledMove], value: Value, error: Value) -> Value {
        let worth = Value::from_fn(|goal| {
            let expected =
                weighted_mean(moves, goal, |each| each.value[goal]).unwrap_or(value[goal]);
            expected + TRACE * self.importance[goal].min(1.0) * error[goal]
        });
        Value { win: worth.win.clamp(-1.0, 1.0), ..worth }
    }
}

/// The gradient of the critic's outputs, unless it is skipped. `points_scale` is its unit of points.
pub fn critic_gradient(error: Value, points_scale: f32, rng: &mut Rng) -> Option<[f32; 2]> {
    let points_error = (error.points / points_scale).clamp(-MOST_POINTS_ERROR, MOST_POINTS_ERROR);
    let outputs = [GOAL_WEIGHTS.win * error.win, GOAL_WEIGHTS.points * points_error];
    let boost = worth_learning(outputs, CRITIC_FLOOR, rng)?;
    Some(outputs.map(|output| output * boost))
}

/// For each of the `moves`, the gradient of its scores: towards those that are better than the mean.
/// `None` if the turn is skipped. `temperature` is the worth of a unit of entropy.
pub fn policy_gradient(
    moves: &[SampledMove],
    units: ByGoal<f32>,
    temperature: f32,
    rng: &mut Rng,
) -> Option<impl Fn(&SampledMove) -> [f32; 2] + use<>> {
    let worth = move |each: &SampledMove, goal: Goal| {
        each.value[goal] / units[goal] - temperature * each.score[goal]
    };
    let means =
        ByGoal::from_fn(|goal| weighted_mean(moves, goal, |each| worth(each, goal)).unwrap_or(0.0));
    let outputs = move |each: &SampledMove| {
        let advantage = |goal| worth(each, goal) - means[goal];
        ByGoal::from_fn(|goal| GOAL_WEIGHTS[goal] * each.weight[goal] * advantage(goal))
            .into_array()
    };
    let boost = worth_learning(moves.iter().flat_map(outputs), ACTOR_FLOOR, rng)?;
    Some(move |each: &SampledMove| outputs(each).map(|output| output * boost))
}

fn weighted_mean(
    moves: &[SampledMove],
    goal: Goal,
    of: impl Fn(&SampledMove) -> f32,
) -> Option<f32> {
    let total: f32 = moves.iter().map(|each| each.weight[goal]).sum();
    (total > 0.0)
        .then(|| moves.iter().map(|each| each.weight[goal] * of(each)).sum::<f32>() / total)
}

/// Skips most gradients whose `parts` add up to less than `floor`, and says how much to enlarge the
/// rest so that the mean is unchanged.
fn worth_learning(parts: impl IntoIterator<Item = f32>, floor: f32, rng: &mut Rng) -> Option<f32> {
    let size: f32 = parts.into_iter().map(f32::abs).sum();
    if size >= floor { Some(1.0) } else { rng.chance(size / floor).then(|| floor / size) }
}
