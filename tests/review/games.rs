//! Games to review, for the tests and the benchmark.

use qipai::doudizhu::cards::Deck;
use qipai::doudizhu::referee::{Bidding, Deal, Game, Player, Setup, Shuffle};
use qipai::doudizhu::robot::{Level, Options, Robot};

/// From the best down.
pub const LEVELS: [Level; 4] = [Level::Strong, Level::Normal, Level::Easy, Level::Classic];

/// A whole game in which one player is at `level` and the others are `strong`. That player's
/// seat goes round with the `seed`.
pub fn game_of_one_at(level: Level, seed: u64) -> (Game, Player) {
    let setup = Setup { bidding: Bidding::None, ..Setup::default() };
    let mut game = Game::new(setup, Deal::seeded(seed, Shuffle::Fair));
    let tested = Deck::One.player_after(setup.first, seed as usize);
    while let Some(player) = game.turn() {
        let level = if player == tested { level } else { Level::Strong };
        let options = Options { level, seed, ..Options::default() };
        game.act(player, Robot::default().act(&game.question(player).unwrap(), &options)).unwrap();
    }
    (game, tested)
}
