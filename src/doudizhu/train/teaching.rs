//! What the critic and the actor learn from a finished game.

use super::backward::Gradient;
use super::report::Report;
use super::rollout::{Decision, Rollout};
use super::sampling::{critic_gradient, policy_gradient};
use crate::doudizhu::encoding::{ByGoal, Value, latest_interfaces};
use crate::doudizhu::robot::networks::{Networks, Scratch};
use crate::doudizhu::trick::Seat;

/// Walks back from the result, valuing the sampled moves, and blending what happened with what the
/// critic expected. Returns that blend at the first lead.
pub fn teach_critic(
    game: &mut Rollout,
    networks: &mut Networks,
    gradient: &mut Gradient,
    report: &mut Report,
) -> Value {
    let (opening, result) = (&game.start.opening, game.result.expect("the game is over"));
    let (_, interfaces) = latest_interfaces(opening.rules.variant());
    let casual_seats = (0..game.casual.len()).filter(|&seat| game.casual[seat].is_some());
    let casual_inputs: Vec<_> =
        casual_seats.map(|seat| (interfaces.critic.inputs + seat) as u16).collect();
    report.add_game(result.win > 0.0);
    let (mut target, mut moves, mut values) = (result, Vec::new(), Vec::new());
    for Decision { position, chosen, .. } in game.decisions.iter().rev() {
        let (played, sampled) = (chosen.played, &mut game.sampled[chosen.sampled.clone()]);
        moves.clear();
        moves.push(played);
        moves.extend(sampled.iter().map(|each| each.action).filter(|&action| action != played));
        let Scratch { encoding, query, .. } = networks.scratch;
        encoding.ask_critic(opening, position, &moves, query);
        query.shared.on.extend(casual_inputs.iter().copied());

        let unit = encoding.critic_unit(opening, position, played);
        target.points *= opening.factors.of_move(&position.table, played);
        let error_of = |value: Value| Value::from_fn(|goal| target[goal] - value[goal]);
        let mut has_learned = false;
        values.clear();
        networks.run_critic(opening, position, &moves, |index, value, outputs| {
            values.push(value);
            if index == 0
                && let Some(gradients) = critic_gradient(error_of(value), unit, &mut game.rng)
            {
                gradient.add(outputs, &gradients);
                has_learned = true;
            }
        });
        if has_learned {
            gradient.add_shared(&networks.scratch.query.shared);
        }
        report.add_estimate(result.win - values[0].win);

        for each in sampled.iter_mut() {
            each.value =
                values[moves.iter().position(|&action| action == each.action).unwrap_or(0)];
        }
        target = chosen.worth(sampled, values[0], error_of(values[0]));
    }
    target
}

/// Adds the policy gradient of `seat`'s decisions, over all the moves that the critic has valued.
/// `temperature` is the worth of a unit of entropy.
pub fn teach_actor(
    game: &mut Rollout,
    seat: Seat,
    temperature: f32,
    networks: &mut Networks,
    gradient: &mut Gradient,
) {
    let (opening, sign) = (&game.start.opening, Value::sign(seat));
    let is_actors =
        |each: &&Decision| each.position.table.turn == seat && game.casual[seat].is_none();
    for decision in game.decisions.iter().filter(is_actors) {
        let (sampled, view) =
            (&game.sampled[decision.chosen.sampled.clone()], decision.view(opening));
        // Where every hand is known, the critic chooses.
        if sampled.len() < 2 || view.all_hands.is_some() {
            continue;
        }
        let unit = networks.encoding().actor_unit(opening, &decision.position);
        let units = ByGoal { win: sign, points: sign * unit };
        let Some(gradients) = policy_gradient(sampled, units, temperature, &mut game.rng) else {
            continue;
        };
        // Few decisions get this far, so it is cheaper to repeat their passes than to keep all.
        let moves: Vec<_> = sampled.iter().map(|each| each.action).collect();
        networks.actor(&view, decision.beliefs.as_ref(), &moves, |index, outputs| {
            gradient.add(outputs, &gradients(&sampled[index]));
        });
        gradient.add_shared(&networks.scratch.query.shared);
    }
}
