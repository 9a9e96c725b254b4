//! Matching two ways of bidding, with the same card play.

use super::Entrant;
use super::play::play;
use super::tally::GameResult;
use crate::doudizhu::game::Seat;
use crate::doudizhu::referee::{Bidding, Deal, Game, Phase, Player, Setup};
use crate::doudizhu::rules::Rules;

/// The first entrant's six results: alone in each chair against two of the second, and in a pair
/// around each chair of the second. Points are the referee's, and a void deal has none.
pub fn every_seat(
    rules: &Rules,
    entrants: &[Entrant; 2],
    deal: Deal,
    bidding: Bidding,
) -> Vec<GameResult> {
    let mut played = [None; 3];
    let mut results = Vec::new();
    for (alone, pair, sign) in [(&entrants[0], &entrants[1], 1), (&entrants[1], &entrants[0], -1)] {
        for chair in Player::ALL {
            let mut game = Game::new(Setup { bidding, ..Setup::default() }, deal);
            while let (Phase::Bidding, Some(player)) = (game.phase(), game.turn()) {
                let Entrant { robot, options, .. } = if player == chair { alone } else { pair };
                let bid = robot.bid(&game.view(player), options);
                game.bid(player, bid).expect("robots make legal bids");
            }
            let result = game.landlord().map_or(GameResult::default(), |landlord| {
                let (end, winner) = *played[landlord].get_or_insert_with(|| {
                    play(rules, &entrants[0], &entrants[0], deal.seated(landlord))
                });
                let stake = i64::from(game.view(chair).bid)
                    << (end.table.bombs + u8::from(end.table.spring_for(winner)));
                let to_landlord = if winner == Seat::Landlord { stake } else { -stake };
                let points = if chair == landlord { 2 * to_landlord } else { -to_landlord };
                GameResult { is_landlord: (chair == landlord) == (sign > 0), points: sign * points }
            });
            results.push(result);
        }
    }
    results
}
