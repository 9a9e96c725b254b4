//! Matching two ways of bidding, with the same card play.

use super::entrant::Entrant;
use super::play::play;
use super::tally::GameResult;
use crate::doudizhu::referee::{Deal, Game, Phase, Player, Setup};
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::Position;

/// The first entrant's six results: as each player against two of the second, and as the other two
/// around each player of the second. Points are the referee's, and a void deal has none.
pub fn every_place(setup: Setup, [first, second]: &[Entrant; 2], deal: Deal) -> Vec<GameResult> {
    // The plays depend only on who is the landlord.
    let mut plays_by_landlord: [Option<Vec<Option<Play>>>; 3] = Default::default();
    let mut results = Vec::new();
    for (alone, pair, sign) in [(first, second, 1), (second, first, -1)] {
        for place in Player::STANDARD {
            let mut game = Game::new(setup, deal);
            bid(&mut game, |player| if player == place { alone } else { pair });
            let Some(landlord) = game.landlord() else {
                results.push(GameResult::default());
                continue;
            };
            let plays = plays_by_landlord[landlord].get_or_insert_with(|| {
                play(&setup.rules, first, first, Position::new(deal.seated(landlord)), |_, _| {})
                    .history
            });
            let points = sign * scores_after(game, plays)[place];
            results.push(GameResult { is_landlord: (place == landlord) == (sign > 0), points });
        }
    }
    results
}

fn bid<'a>(game: &mut Game, entrant_of: impl Fn(Player) -> &'a Entrant<'a>) {
    while let (Phase::Bidding, Some(player)) = (game.phase(), game.turn()) {
        let Entrant { robot, options, .. } = entrant_of(player);
        let question = game.question(player).expect("it is this player's turn");
        game.act(player, robot.act(&question, options)).expect("robots make legal bids");
    }
}

fn scores_after(mut game: Game, plays: &[Option<Play>]) -> Vec<i64> {
    for &play in plays {
        let player = game.turn().expect("the game ends with the last play");
        game.act(player, play.into()).expect("robots make legal plays");
    }
    game.outcome().expect("the last play ends the game").scores
}
