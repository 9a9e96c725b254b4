//! What the robot's doubles and showing earn in the match rooms, against never making them.

#[allow(dead_code, reason = "it also deals for other benchmarks")]
#[path = "../tests/common/games.rs"]
mod games;

use qipai::doudizhu::referee::{
    Action, Deal, Doubling, Game, NO_DOUBLE, Phase, Player, Setup, Shuffle,
};
use qipai::doudizhu::robot::{Boldness, Options, Robot};
use qipai::rng::Rng;

const DEALS: usize = 6000;

/// The call that a player withholds.
#[derive(Clone, Copy, PartialEq)]
enum Withheld {
    Double,
    ShowAsPeasant,
}

fn main() {
    let room =
        |doubling| Setup { doubling: Some(doubling), force_landlord: true, ..Setup::default() };
    let plain = Doubling::default();
    let doublers = Doubling { redouble: true, only_doublers: true, ..plain };
    println!("| Room | Call | Deals in which it is made | Points gained for each of those |");
    println!("|{}", " --- |".repeat(4));
    for (name, setup, call) in [
        ("doubling = true", room(plain), Withheld::Double),
        ("redouble = \"doublers\"", room(doublers), Withheld::Double),
        ("before_bottom = true", room(Doubling { before_bottom: true, ..plain }), Withheld::Double),
        (
            "showing = \"anyone\"",
            Setup { showing: true, anyone_shows: true, ..room(plain) },
            Withheld::ShowAsPeasant,
        ),
    ] {
        for (role, gains) in ["landlord", "peasant"].into_iter().zip(gains_by_role(setup, call)) {
            if !gains.is_empty() {
                let deed = if call == Withheld::Double { "doubles" } else { "shows" };
                println!(
                    "| `{name}` | A {role} {deed} | {} | {} |",
                    gains.len(),
                    mean_and_error(&gains)
                );
            }
        }
    }
}

/// For each deal in which a landlord or a peasant makes the call, their score less that without it.
fn gains_by_role(setup: Setup, call: Withheld) -> [Vec<f64>; 2] {
    let (mut rng, mut gains) = (Rng::new(4102), [Vec::new(), Vec::new()]);
    for &first in Player::STANDARD.iter().cycle().take(DEALS) {
        let start = Game::new(Setup { first, ..setup }, Deal::random(&mut rng, Shuffle::Fair));
        for player in Player::STANDARD {
            let [with, without] = [None, Some((player, call))]
                .map(|withheld| until_the_lead(start.clone(), withheld));
            if with != without {
                let role = usize::from(with.landlord() != Some(player));
                gains[role].push(score(with, player) - score(without, player));
            }
        }
    }
    gains
}

fn until_the_lead(mut game: Game, withheld: Option<(Player, Withheld)>) -> Game {
    while let Some(player) = game.turn().filter(|_| game.phase() != Phase::Playing) {
        let (robot, question) = (Robot::default(), game.question(player).unwrap());
        let withholds = |call| withheld == Some((player, call));
        let mut options = Options::default();
        if withholds(Withheld::ShowAsPeasant) {
            options.boldness = Boldness::by_call([0.0, 0.0, -1.0]);
        }
        let action = match robot.act(&question, &options) {
            Action::Double(_) if withholds(Withheld::Double) => Action::Double(NO_DOUBLE),
            action => action,
        };
        game.act(player, action).unwrap();
    }
    game
}

fn score(game: Game, player: Player) -> f64 {
    games::play_out(game, &Options::default(), |_, _, _, _| {}).outcome().unwrap().scores[player]
        as f64
}

fn mean_and_error(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:+.2} ± {:.2}", (variance / count).sqrt())
}
