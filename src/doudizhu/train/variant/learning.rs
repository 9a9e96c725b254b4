//! What each network learns from a variant's games.

use super::auction::Start;
use super::playing::{Decision, PlayedGame};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::Seat;
use crate::doudizhu::neural::network::Network;
use crate::doudizhu::neural::value::ByGoal;
use crate::doudizhu::neural::variant::{Actor, Critic, Judge, Sight, Workspace, stake_factor};
use crate::doudizhu::neural::{Value, Weights};
use crate::doudizhu::train::backward::Gradient;
use crate::doudizhu::train::networks::ByNetwork;
use crate::doudizhu::train::report::Report;
use crate::doudizhu::train::sampling::{critic_gradient, policy_gradient};
use crate::rng::Rng;

/// So many games go through one network before the next has the processor's cache.
const GAMES_AT_ONCE: usize = 8;
/// The share of decisions from which the judge learns, and of first leads, where it is asked about doubles.
const JUDGED_SHARE: f32 = 0.15;
const FIRST_LEADS_JUDGED: f32 = 0.6;
/// The share of those in which it looks from any seat, and not the mover's.
const ANY_SEAT_SHARE: f32 = 0.3;
/// The weights of the points, and of one card's place, in the judge's gradient.
const POINTS_WEIGHT: f32 = 0.3;
const CARD_WEIGHT: f32 = 0.25;
const MOST_POINTS_ERROR: f32 = 4.0;

/// One thread's working memory.
#[derive(Default)]
pub struct SelfPlay {
    workspace: Workspace,
}

impl SelfPlay {
    /// Plays a whole game with each generator, and adds what they teach to the `gradients`.
    pub fn play(
        &mut self,
        weights: &Weights,
        temperature: f32,
        generators: impl Iterator<Item = Rng>,
        gradients: &mut ByNetwork<Gradient>,
        report: &mut Report,
    ) {
        let (networks, workspace) = (ByNetwork::of(weights), &mut self.workspace);
        for generators in generators.collect::<Vec<_>>().chunks(GAMES_AT_ONCE) {
            let play = |mut rng: Rng| {
                let start = Start::random(weights.variant(), networks.bidder, workspace, &mut rng);
                PlayedGame::new(start, networks.actor, workspace, rng)
            };
            let mut games: Vec<_> = generators.iter().cloned().map(play).collect();
            for game in &mut games {
                teach_critic(networks.critic, game, workspace, &mut gradients.critic, report);
            }
            for game in &mut games {
                teach_actor(networks.actor, game, temperature, workspace, &mut gradients.actor);
            }
            // What they foresee is to hold among skilled players.
            for game in games.iter_mut().filter(|game| !game.casual.contains(&true)) {
                teach_judge(networks.judge, game, workspace, &mut gradients.judge);
                let points = game.decisions.first().map_or(game.result, |first| first.worth).points;
                game.start.teach_bidder(networks.bidder, points, workspace, &mut gradients.bidder);
            }
        }
    }
}

/// Walks back from the result, valuing the sampled moves, and blending what happened with what the
/// critic expected.
fn teach_critic(
    network: &Network,
    game: &mut PlayedGame,
    workspace: &mut Workspace,
    gradient: &mut Gradient,
    report: &mut Report,
) {
    let (rules, result) = (&game.start.rules, game.result);
    report.add_game(result.win > 0.0);
    let mut target = result;
    for Decision { position, chosen, worth, points_scale, .. } in game.decisions.iter_mut().rev() {
        let (critic, played) =
            (Critic::among(game.casual, network, rules, position, workspace), chosen.played);
        let value = critic.value(played, workspace);
        let points = target.points * stake_factor(rules, played);
        let error = Value { win: target.win - value.win, points: points - value.points };
        if let Some(outputs) = critic_gradient(error, critic.points_scale(played), &mut game.rng) {
            gradient.add(network, &workspace.pass, &outputs);
            gradient.add_shared(&workspace.state);
        }
        report.add_estimate(result.win - value.win);
        let moves = &mut game.sampled[chosen.sampled.clone()];
        for each in moves.iter_mut() {
            each.value =
                if each.action == played { value } else { critic.value(each.action, workspace) };
        }
        target = chosen.worth(moves, value, error);
        (*worth, *points_scale) = (target, critic.points_scale(None));
    }
}

/// Adds the policy gradient of each decision, over all the moves that the critic has valued.
fn teach_actor(
    network: &Network,
    game: &mut PlayedGame,
    temperature: f32,
    workspace: &mut Workspace,
    gradient: &mut Gradient,
) {
    let is_own_choice =
        |each: &&Decision| each.chosen.sampled.len() > 1 && !game.casual[each.position.table.turn];
    for decision in game.decisions.iter().filter(is_own_choice) {
        let (moves, seat) =
            (&game.sampled[decision.chosen.sampled.clone()], decision.position.table.turn);
        let units =
            ByGoal { win: Value::sign(seat), points: Value::sign(seat) * decision.points_scale };
        let Some(outputs) = policy_gradient(moves, units, temperature, &mut game.rng) else {
            continue;
        };
        let actor = Actor::new(network, decision.sight(&game.start, seat), workspace);
        for each in moves {
            actor.score(each.action, workspace);
            gradient.add(network, &workspace.pass, &outputs(each));
        }
        gradient.add_shared(&workspace.state);
    }
}

fn teach_judge(
    network: &Network,
    game: &mut PlayedGame,
    workspace: &mut Workspace,
    gradient: &mut Gradient,
) {
    let seats = game.start.rules.deck().seats();
    for (index, decision) in game.decisions.iter().enumerate() {
        if !game.rng.chance(if index == 0 { FIRST_LEADS_JUDGED } else { JUDGED_SHARE }) {
            continue;
        }
        let is_any_seat = index == 0 || game.rng.chance(ANY_SEAT_SHARE);
        let seat = if is_any_seat {
            seats[game.rng.below(seats.len())]
        } else {
            decision.position.table.turn
        };
        let sight = decision.sight(&game.start, seat);
        let outputs = judge_gradient(&Judge::new(network, sight, workspace), sight, decision);
        gradient.add_alone(network, &workspace.pass, &outputs);
    }
}

fn judge_gradient(judge: &Judge, sight: Sight, decision: &Decision) -> [f32; Judge::OUTPUTS] {
    let (outlook, sign) = (judge.outlook(), Value::sign(sight.seat));
    let points_error = (sign * decision.worth.points - outlook.points) / judge.points_scale();
    let mut outputs = [0.0; Judge::OUTPUTS];
    outputs[Judge::WIN_OUTPUT] = sign * decision.worth.win - (2.0 * outlook.win - 1.0);
    outputs[Judge::EXTRA_POINTS_OUTPUT] =
        POINTS_WEIGHT * points_error.clamp(-MOST_POINTS_ERROR, MOST_POINTS_ERROR);

    let known = sight.landlord_holds();
    let pool = sight.unseen() - known;
    let hidden = |seat: Seat| {
        decision.position.hands[seat] - if seat == Seat::Landlord { known } else { Hand::EMPTY }
    };
    for rank in pool.ranks() {
        let mut shares = [0.0; 3];
        for (place, other) in sight.others().enumerate() {
            shares[place] = hidden(other).len() as f32 * judge.tilt(place, rank);
        }
        let total = shares.iter().sum::<f32>() + sight.table.deck.dead_size() as f32;
        for (place, other) in sight.others().enumerate() {
            let expected = f32::from(pool.count(rank)) * shares[place] / total;
            outputs[judge.tilt_output(place, rank)] =
                CARD_WEIGHT * (f32::from(hidden(other).count(rank)) - expected);
        }
    }
    outputs
}
