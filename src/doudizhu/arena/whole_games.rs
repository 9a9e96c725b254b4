//! Matching two robots in whole games: each bids, doubles and plays its own cards.

use super::entrant::Entrant;
use super::faults::{Faults, Watcher};
use super::tally::GameResult;
use crate::doudizhu::referee::{Accepted, Deal, Game, Question, Setup};
use crate::doudizhu::rules::Play;

/// The first entrant's results: as each player against the second in every other place, and as all the
/// others around each player of the second. Points are the referee's, and a void deal has none. Its
/// `faults` are counted.
pub fn every_place(
    setup: Setup,
    [first, second]: &[Entrant; 2],
    deal: Deal,
    faults: &mut Faults,
) -> Vec<GameResult> {
    let mut results = Vec::new();
    for (alone, pair, sign) in [(first, second, 1), (second, first, -1)] {
        for &place in setup.rules.deck().players() {
            let (mut game, mut watcher) = (Game::new(setup, deal), Watcher::new(faults));
            while let Some(player) = game.turn() {
                let Entrant { robot, options, .. } = if player == place { alone } else { pair };
                let question = game.question(player).expect("it is this player's turn");
                let accepted =
                    game.act(player, robot.act(&question, options)).expect("robots act legally");
                if let (Question::Play { view, .. }, Accepted::Play(played)) = (&question, accepted)
                    && (player == place) == (sign > 0)
                {
                    watcher.watch(robot, view, played.map(Play::from));
                }
            }
            let outcome = game.outcome().expect("nobody is left to act");
            // Only a peasant can bomb a partner.
            watcher.finish(outcome.landlord.is_some_and(|landlord| outcome.scores[landlord] < 0));
            let is_landlord = (outcome.landlord == Some(place)) == (sign > 0);
            results.push(GameResult { is_landlord, points: sign * outcome.scores[place] });
        }
    }
    results
}
