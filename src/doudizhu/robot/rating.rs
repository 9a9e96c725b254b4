//! How good a deal is for each player.

use super::choice;
use super::knowledge::Knowledge;
use super::networks::Networks;
use super::options::Options;
use super::search::Playout;
use crate::doudizhu::referee::{Deal, Player};
use crate::doudizhu::rules::Rules;
use crate::doudizhu::trick::{Goal, Handicap};

/// The chance that `landlord` wins `deal` without bidding, if all play like `strong`.
pub fn chance_as_landlord(
    rules: &Rules,
    deal: &Deal,
    landlord: Player,
    networks: &mut Networks,
) -> f32 {
    let position = deal.position(landlord, Handicap::NONE);
    let view = position.view(rules, Some(&[])).with_shuffle(deal.shuffle());
    let knowledge = &Knowledge::of(&view);
    let lead = choice::choose(knowledge, &Options::default(), networks);
    Playout::among_skilled(knowledge, position, Goal::Win, 0).prospects(lead, networks).win
}
