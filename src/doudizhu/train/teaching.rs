//! What the critic and the actor learn from a finished game.

use super::backward::Gradient;
use super::report::Report;
use super::rollout::{Decision, Rollout, SampledMove};
use crate::doudizhu::game::{Goal, Position, Seat};
use crate::doudizhu::neural::encode::{Inputs, QuickSplitter, SightEncoder};
use crate::doudizhu::neural::network::{Network, Pass};
use crate::doudizhu::neural::value::ByGoal;
use crate::doudizhu::neural::{Actor, Critic, Terms, Value};
use crate::rng::Rng;

/// How much of a later error reaches an earlier move.
const TRACE: f32 = 0.5;
/// The weight of each goal in a gradient.
const GOAL_WEIGHTS: ByGoal<f32> = ByGoal { win: 1.0, points: 0.5 };
/// Smaller gradients of the actor, and of the critic, are sampled.
const ACTOR_FLOOR: f32 = 0.05;
const CRITIC_FLOOR: f32 = 0.25;
/// The largest error in the points that counts in full, in the critic's unit.
const MOST_POINTS_ERROR: f32 = 4.0;

/// One thread's working memory.
#[derive(Default)]
pub struct Teacher {
    splitter: QuickSplitter,
    state: Inputs,
    pass: Pass,
}

impl Teacher {
    /// Walks back from the result, valuing the sampled moves, and blending what happened with what
    /// the critic expected. Returns that blend at the first lead.
    pub fn teach_critic(
        &mut self,
        network: &Network,
        game: &mut Rollout,
        gradient: &mut Gradient,
        report: &mut Report,
    ) -> Value {
        let Self { splitter, state, pass } = self;
        let (terms, result) = (&game.start.terms, game.result.expect("the game is over"));
        report.add_game(result.win > 0.0);
        let mut target = result;
        for decision in game.decisions.iter().rev() {
            let Decision { position, played, importance, .. } = decision;
            let critic = Critic::new(network, position, terms, splitter, state);
            let value = critic.value(*played, splitter, pass);
            let factor = terms.stakes.factor(&position.table, *played);
            let error = Value {
                win: target.win - value.win,
                points: target.points * factor - value.points,
            };
            let points_error = error.points / critic.points_scale(*played);
            let outputs = [
                GOAL_WEIGHTS.win * error.win,
                GOAL_WEIGHTS.points * points_error.clamp(-MOST_POINTS_ERROR, MOST_POINTS_ERROR),
            ];
            if let Some(boost) = worth_learning(outputs, CRITIC_FLOOR, &mut game.rng) {
                gradient.add(network, pass, &outputs.map(|output| output * boost));
                gradient.add_shared(state);
            }
            report.add_estimate(result.win - value.win);

            let moves = &mut game.sampled[decision.sampled.clone()];
            for each in moves.iter_mut() {
                each.value = if each.action == *played {
                    value
                } else {
                    critic.value(each.action, splitter, pass)
                };
            }
            target = Value::from_fn(|goal| {
                let expected =
                    weighted_mean(moves, goal, |each| each.value[goal]).unwrap_or(value[goal]);
                expected + TRACE * importance[goal].min(1.0) * error[goal]
            });
            target.win = target.win.clamp(-1.0, 1.0);
        }
        target
    }

    /// Adds the policy gradient of `seat`'s decisions, over all the moves that the critic has valued.
    /// `temperature` is the worth of a unit of entropy.
    pub fn teach_actor(
        &mut self,
        network: &Network,
        game: &mut Rollout,
        seat: Seat,
        temperature: f32,
        gradient: &mut Gradient,
    ) {
        let Self { splitter, state, pass } = self;
        let terms = &game.start.terms;
        for decision in game.decisions.iter().filter(|each| each.position.table.turn == seat) {
            let (moves, sight) = (&game.sampled[decision.sampled.clone()], decision.sight(terms));
            // Where every hand is known, the critic chooses.
            if moves.len() < 2 || sight.all_hands.is_some() {
                continue;
            }
            let outputs =
                policy_gradient(moves, value_units(&decision.position, terms), temperature);
            let all = moves.iter().flat_map(&outputs);
            let Some(boost) = worth_learning(all, ACTOR_FLOOR, &mut game.rng) else { continue };
            // Few decisions get this far, so it is cheaper to repeat their passes than to keep all.
            let encoder = SightEncoder::new(sight, splitter);
            let actor = Actor::new(network, &encoder, Some(&decision.beliefs), state);
            for each in moves {
                actor.score(each.action, splitter, pass);
                gradient.add(network, pass, &outputs(each).map(|output| output * boost));
            }
            gradient.add_shared(state);
        }
    }
}

/// For each of the `moves`, the gradient of its scores: towards those that are better than the mean.
fn policy_gradient(
    moves: &[SampledMove],
    units: ByGoal<f32>,
    temperature: f32,
) -> impl Fn(&SampledMove) -> [f32; 2] {
    let worth = move |each: &SampledMove, goal: Goal| {
        each.value[goal] / units[goal] - temperature * each.score[goal]
    };
    let means =
        ByGoal::from_fn(|goal| weighted_mean(moves, goal, |each| worth(each, goal)).unwrap_or(0.0));
    move |each| {
        let advantage = |goal| worth(each, goal) - means[goal];
        ByGoal::from_fn(|goal| GOAL_WEIGHTS[goal] * each.weight[goal] * advantage(goal))
            .into_array()
    }
}

/// What to divide the landlord's values by, for the seat to move to learn from them.
fn value_units(position: &Position, terms: &Terms) -> ByGoal<f32> {
    let seat = position.table.turn;
    let bombs = |seat: Seat| Value::bomb_factor(position.hands[seat], &terms.stakes);
    // Scaling by hidden bombs biases the gradient, so it is done only in the rare deals full of them.
    let hidden: f32 = seat.others().map(bombs).iter().product();
    let points = 1.2 * bombs(seat) * (hidden / 3.0).max(1.0);
    let points = points.min(terms.stakes.headroom(&position.table));
    ByGoal { win: Value::sign(seat), points: Value::sign(seat) * points }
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
