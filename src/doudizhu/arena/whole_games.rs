//! Matching two robots in whole games: each bids, doubles and plays its own cards.

use super::entrant::Entrant;
use super::tally::GameResult;
use crate::doudizhu::referee::{Deal, Game, Player, Setup};

/// The first entrant's six results: as each player against two of the second, and as the other two
/// around each player of the second. Points are the referee's, and a void deal has none.
pub fn every_place(setup: Setup, [first, second]: &[Entrant; 2], deal: Deal) -> Vec<GameResult> {
    let mut results = Vec::new();
    for (alone, pair, sign) in [(first, second, 1), (second, first, -1)] {
        for place in Player::ALL {
            let mut game = Game::new(setup, deal);
            while let Some(player) = game.turn() {
                let Entrant { robot, options, .. } = if player == place { alone } else { pair };
                let question = game.question(player).expect("it is this player's turn");
                game.act(player, robot.act(&question, options)).expect("robots act legally");
            }
            let outcome = game.outcome().expect("nobody is left to act");
            let is_landlord = (outcome.landlord == Some(place)) == (sign > 0);
            results.push(GameResult { is_landlord, points: sign * outcome.scores[place] });
        }
    }
    results
}
