//! How good a deal is for each player.

use super::choice;
use super::knowledge::Knowledge;
use super::networks::Networks;
use super::options::Options;
use super::prospects::{DOUBT, prospects_in_deal};
use crate::doudizhu::referee::{Bidding, Deal, Game, Player, Setup};
use crate::doudizhu::rules::Rules;
use crate::doudizhu::trick::Handicap;

/// The choices that `strong` makes before the critic is asked, which then knows more than at the lead.
const CHOICES: usize = 6;

/// The chance that `landlord` wins `deal` without bidding, if all play like `strong`.
pub fn chance_as_landlord(
    rules: &Rules,
    deal: &Deal,
    landlord: Player,
    networks: &mut Networks,
) -> f32 {
    let setup = Setup { bidding: Bidding::None, first: landlord, ..Setup::usual(*rules) };
    let (mut game, mut position) =
        (Game::new(setup, *deal), deal.position(landlord, Handicap::NONE));
    let mut choices = 0;
    loop {
        let (player, view) = game.turn().zip(game.robot_view()).expect("nobody has gone out");
        let knowledge = &Knowledge::of(&view);
        let action = choice::choose(knowledge, &Options::default(), networks);
        choices += usize::from(!view.is_forced());
        if choices == CHOICES || position.table.goes_out(action) {
            let found = &mut Vec::new();
            prospects_in_deal(&knowledge.opening, None, &position, &[action], networks, found);
            return found[0].win.clamp(DOUBT, 1.0 - DOUBT);
        }
        game.act(player, action.into()).expect("a robot's move is legal");
        position.apply(action);
    }
}
