//! What the critic and the actor learn from a finished game.

use super::backward::Gradient;
use super::report::Report;
use super::rollout::{Decision, Rollout};
use super::sampling::{critic_gradient, policy_gradient};
use crate::doudizhu::game::{Position, Seat};
use crate::doudizhu::neural::encode::{Inputs, QuickSplitter, SightEncoder};
use crate::doudizhu::neural::network::{Network, Pass};
use crate::doudizhu::neural::value::ByGoal;
use crate::doudizhu::neural::{Actor, Critic, Terms, Value};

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
            let Decision { position, chosen, .. } = decision;
            let played = &chosen.played;
            let critic = Critic::new(network, position, terms, splitter, state);
            let value = critic.value(*played, splitter, pass);
            let factor = terms.stakes.factor(&position.table, *played);
            let error = Value {
                win: target.win - value.win,
                points: target.points * factor - value.points,
            };
            let points_scale = critic.points_scale(*played);
            if let Some(outputs) = critic_gradient(error, points_scale, &mut game.rng) {
                gradient.add(network, pass, &outputs);
                gradient.add_shared(state);
            }
            report.add_estimate(result.win - value.win);

            let moves = &mut game.sampled[chosen.sampled.clone()];
            for each in moves.iter_mut() {
                each.value = if each.action == *played {
                    value
                } else {
                    critic.value(each.action, splitter, pass)
                };
            }
            target = chosen.worth(moves, value, error);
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
            let (moves, sight) =
                (&game.sampled[decision.chosen.sampled.clone()], decision.sight(terms));
            // Where every hand is known, the critic chooses.
            if moves.len() < 2 || sight.all_hands.is_some() {
                continue;
            }
            let units = value_units(&decision.position, terms);
            let Some(outputs) = policy_gradient(moves, units, temperature, &mut game.rng) else {
                continue;
            };
            // Few decisions get this far, so it is cheaper to repeat their passes than to keep all.
            let encoder = SightEncoder::new(sight, splitter);
            let actor = Actor::new(network, &encoder, Some(&decision.beliefs), state);
            for each in moves {
                actor.score(each.action, splitter, pass);
                gradient.add(network, pass, &outputs(each));
            }
            gradient.add_shared(state);
        }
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
