//! The learned robots, through the public API and the command.
//!
//! A statistical bound lies about four standard errors or more from what is measured today, so that
//! a harmless change of moves passes.

mod bidding;
mod choosing;
#[cfg(feature = "cli")]
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod dial;
mod estimates;
mod figures;
mod manners;
mod personas;
mod ratings;
mod strength;
mod sure_wins;
mod terms;
#[cfg(feature = "cli")]
mod training;
mod variant_play;
mod weights;

use qipai::doudizhu::arena::{Entrant, Match, Tally};
use qipai::doudizhu::referee::{Bidding, Deal, Game, Player, Shuffle};
use qipai::doudizhu::robot::{Level, Options, Robot};
use qipai::doudizhu::rules::{Play, Rules};
use qipai::doudizhu::trick::{Position, Seat, SnapshotView, View, by_seat};
use qipai::named::Named;
use qipai::rng::Rng;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/small-v1.weights");

fn robot() -> Robot<'static> {
    Robot::default()
}

fn at(level: Level) -> Options {
    Options { level, budget: 8, ..Options::default() }
}

/// A position of a game, the actions that led to it, and the action made in it.
struct Moment {
    rules: Rules,
    position: Position,
    history: Vec<Option<Play>>,
    action: Option<Play>,
}

impl Moment {
    fn view(&self) -> View {
        self.position.view(&self.rules, Some(&self.history))
    }
}

/// A whole game under the default rules, and who went out.
fn game(robot: &Robot, options: &Options, shuffle: Shuffle, rng: &mut Rng) -> (Vec<Moment>, Seat) {
    game_under(Rules::TOURNAMENT, robot, options, shuffle, rng)
}

fn game_under(
    rules: Rules,
    robot: &Robot,
    options: &Options,
    shuffle: Shuffle,
    rng: &mut Rng,
) -> (Vec<Moment>, Seat) {
    let mut position = Position::new(Deal::random(rng, shuffle).seated(Player::default()));
    let (mut moments, mut history) = (Vec::new(), Vec::new());
    loop {
        if let Some(winner) = position.table.winner() {
            return (moments, winner);
        }
        let action = robot.choose(&position.view(&rules, Some(&history)), options);
        moments.push(Moment { rules, position, history: history.clone(), action });
        history.push(action);
        position.apply(action);
    }
}

/// The moments of some even deals played at `level`, each with whether its seat went on to win.
fn moments(level: Level, games: usize, seed: u64) -> Vec<(Moment, bool)> {
    let mut rng = Rng::new(seed);
    let games = (0..games).map(|_| game(&robot(), &at(level), Shuffle::default(), &mut rng));
    let with_result = |(moments, winner): (Vec<Moment>, Seat)| {
        moments.into_iter().map(move |moment| {
            let won = moment.position.table.turn.sides_with(winner);
            (moment, won)
        })
    };
    games.flat_map(with_result).collect()
}

fn entrant(level: Level) -> Entrant<'static> {
    Entrant { robot: robot(), options: at(level), snapshot: false, baseline: false }
}

fn contest<'w>(first: Entrant<'w>, second: Entrant<'w>, deals: u64) -> Match<'w> {
    Match {
        entrants: [first, second],
        rules: Rules::TOURNAMENT,
        deals,
        seed: 99,
        shuffle: Shuffle::default(),
        bidding: Bidding::None,
        whole_games: false,
        cap: None,
    }
}

fn run(contest: Match) -> Tally {
    contest.run(2, || {})
}
