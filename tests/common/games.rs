//! Whole games between robots in any room, for the tests and for the benchmarks.

use qipai::doudizhu::referee::{Action, Deal, Game, Player, Question, Setup, Shuffle};
use qipai::doudizhu::robot::{Options, Robot};
use qipai::doudizhu::rules::{Rules, Variant};
use qipai::rng::Rng;

/// The usual room of `variant`, in which no deal is thrown in.
pub fn usual_room(variant: Variant) -> Setup {
    Setup { force_landlord: true, ..Setup::usual(Rules::of(variant)) }
}

pub fn dealt(setup: Setup, shuffle: Shuffle, rng: &mut Rng) -> Game {
    Game::new(setup, Deal::random_in(setup.rules.variant(), rng, shuffle))
}

/// Plays `game` to its end. `watch` is shown each turn before its action is taken.
pub fn play_out(
    mut game: Game,
    options: &Options,
    mut watch: impl FnMut(&Game, Player, &Question, Action),
) -> Game {
    while let Some(player) = game.turn() {
        let question = game.question(player).unwrap();
        let action = Robot::default().act(&question, options);
        watch(&game, player, &question, action);
        game.act(player, action).unwrap();
    }
    game
}
