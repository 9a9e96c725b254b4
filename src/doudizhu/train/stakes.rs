//! Teaching the stakes network which bombs a finished game had in it.

use super::backward::Gradient;
use super::first_lead::FirstLead;
use crate::doudizhu::encoding::stakes::{
    BombCounts, HeldBombs, Material, OUTPUTS, SIDES, StakeEvent,
};
use crate::doudizhu::net::Outputs;
use crate::doudizhu::robot::networks::Networks;
use crate::doudizhu::rules::{Grade, Kind, Play, Rules};
use crate::doudizhu::trick::{Seat, VariantPosition};
use crate::rng::Rng;

/// The share of a game's moves that it learns from. They all have the same ending.
const MOVE_SHARE: f32 = 0.4;

/// The bombs that one side played, from some move on.
#[derive(Clone, Copy, Default)]
struct PlayedBombs {
    counts: BombCounts,
    lengthened: u8,
}

impl PlayedBombs {
    fn add(&mut self, rules: &Rules, Play { cards, group }: Play) {
        let (naturals, _) = rules.naturals_and_wilds(cards);
        let material = match (group.kind, group.grade()) {
            (Kind::Rocket, _) => Material::Jokers,
            (Kind::ChainBomb, _) => {
                self.counts[Material::Four as usize] += group.length;
                self.counts[Material::Link as usize] += group.length - 1;
                return;
            }
            (Kind::Bomb, Some(Grade::Pure | Grade::Mixed)) => Material::Wilds,
            (Kind::Bomb, _) if naturals.len() >= 6 => Material::Six,
            (Kind::Bomb, _) if naturals.len() >= 4 => Material::Four,
            (Kind::Bomb, _) => Material::Soft,
            _ => return,
        };
        self.counts[material as usize] += 1;
        self.lengthened += u8::from(group.grade().is_some() && cards.len() > 4);
    }
}

/// What followed a move.
struct Sequel {
    winner: Seat,
    is_spring: bool,
    /// By side.
    played: [PlayedBombs; 2],
}

/// Adds the gradient of a game that went from `start` through all of `actions`.
pub fn teach_stakes(
    start: &FirstLead,
    actions: impl Iterator<Item = Option<Play>>,
    networks: &mut Networks,
    gradient: &mut Gradient,
    rng: &mut Rng,
) {
    let (rules, mut position, mut turns) = (&start.opening.rules, start.position, Vec::new());
    for action in actions {
        turns.push((position, action));
        position.apply(action);
    }
    let winner = position.table.winner().expect("the game is over");
    let is_spring = position.table.spring_for(winner);
    let mut sequel = Sequel { winner, is_spring, played: Default::default() };
    for (before, action) in turns.into_iter().rev() {
        if position.table.winner().is_none() && rng.chance(MOVE_SHARE) {
            networks.ask_critic(&start.opening, &before, &[action]);
            networks.run_stakes(|_, outputs| {
                gradient.add(outputs, &gradients(rules, &position, &sequel, outputs));
            });
            gradient.add_shared(&networks.scratch.query.shared);
        }
        if let Some(play) = action {
            sequel.played[usize::from(before.table.turn != Seat::Landlord)].add(rules, play);
        }
        position = before;
    }
}

/// For each event that could follow `position`: how often it did, less how often it was expected to.
fn gradients(
    rules: &Rules,
    position: &VariantPosition,
    &Sequel { winner, is_spring, played }: &Sequel,
    outputs: Outputs,
) -> [f32; OUTPUTS] {
    let mut gradients = [0.0; OUTPUTS];
    let mut compare = |event: StakeEvent, happened: u8, possible: u8| {
        let expected = f32::from(possible) * event.chance(winner, outputs);
        gradients[event.output(winner)] = f32::from(happened.min(possible)) - expected;
    };
    compare(StakeEvent::Spring, is_spring.into(), position.table.spring_for(winner).into());
    for ((holder, held), played) in
        SIDES.into_iter().zip(HeldBombs::of_sides(rules, position)).zip(played)
    {
        let mut could_be_longer = 0;
        for (material, count) in held.materials() {
            let times = played.counts[material as usize];
            compare(StakeEvent::Played(holder, material), times, count);
            could_be_longer += if held.may_lengthen(material) { times } else { 0 };
        }
        compare(StakeEvent::Lengthened(holder), played.lengthened, could_be_longer);
    }
    gradients
}
