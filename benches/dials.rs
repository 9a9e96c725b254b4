//! What skill and boldness do to whole games, and what the robot's boldest calls gain.

#[path = "../tests/common/dials.rs"]
mod dials;

use dials::{calls, newcomers_wins, with_skill};
use qipai::doudizhu::referee::{
    Action, Bidding, Deal, DoubleFactors, Doubling, Game, Player, Setup, Shuffle,
};
use qipai::doudizhu::robot::{Boldness, Goal, Options, Robot};

fn for_points() -> Options {
    Options { goal: Goal::Score, ..Options::default() }
}

fn print_newcomers_wins() {
    println!("| `skill` | A newcomer's wins, landlord by turns | With bidding in points |");
    println!("| --- | --- | --- |");
    for skill in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let [by_turns, with_bidding] = [Bidding::None, Bidding::Points]
            .map(|bidding| newcomers_wins(with_skill(skill), bidding, 900));
        println!("| {skill} | {by_turns:.2} | {with_bidding:.2} |");
    }
}

fn print_calls() {
    println!("\n| `boldness` | Thrown in, points | Thrown in, rob | Robs | Doubles |");
    println!("| --- | --- | --- | --- | --- |");
    for boldness in [-1.0, -0.5, 0.0, 0.5, 1.0] {
        let robots = Options { boldness: Boldness::of_all(boldness), ..Options::default() };
        let [void_in_points, ..] = calls(robots, Bidding::Points, None, 1500);
        let [void_in_robs, robs, _] = calls(robots, Bidding::Rob, None, 1500);
        let [.., doubles] = calls(robots, Bidding::Points, Some(Doubling::default()), 1500);
        let shares = [void_in_points, void_in_robs, robs, doubles];
        let cells = shares.map(|share| format!("{:.1}%", 100.0 * share));
        println!("| {boldness} | {} |", cells.join(" | "));
    }
}

/// The score of `player` once robots that play for points, and do not show, follow its `action`.
fn scores_after(mut game: Game, player: Player, action: Action) -> f64 {
    game.act(player, action).unwrap();
    while let Some(next) = game.turn() {
        let answer = match Robot::default().act(&game.question(next).unwrap(), &for_points()) {
            Action::Show => {
                Robot::default().choose(&game.robot_view().unwrap(), &for_points()).into()
            }
            answer => answer,
        };
        game.act(next, answer).unwrap();
    }
    game.outcome().unwrap().scores[player] as f64
}

fn print_gains_of_calls() {
    let doubling = Doubling { factors: DoubleFactors::new(&[2, 4]), ..Doubling::default() };
    let setup = Setup { doubling: Some(doubling), showing: true, ..Setup::default() };
    let mut gains = [Vec::new(), Vec::new()];
    for seed in 0..1000 {
        let mut game = Game::new(setup, Deal::seeded(seed, Shuffle::Fair));
        while let Some(player) = game.turn() {
            let action = Robot::default().act(&game.question(player).unwrap(), &for_points());
            let lesser = match action {
                Action::Double(4) => Some((0, Action::Double(2))),
                Action::Show => Some((
                    1,
                    Robot::default().choose(&game.robot_view().unwrap(), &for_points()).into(),
                )),
                Action::Play { .. } => break,
                _ => None,
            };
            if let Some((kind, lesser)) = lesser {
                let score = |action| scores_after(game.clone(), player, action);
                gains[kind].push((score(action) - score(lesser)) / game.multiplier() as f64);
            }
            game.act(player, action).unwrap();
        }
    }
    println!("\n| Call under `score` | Times made | Gain, in multipliers |\n| --- | --- | --- |");
    for (name, gains) in ["Doubling by 4, not 2", "Showing"].iter().zip(gains) {
        let count = gains.len() as f64;
        let mean = gains.iter().sum::<f64>() / count;
        let error = gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>().sqrt() / count;
        println!("| {name} | {count} | {mean:.1} ± {error:.1} |");
    }
}

fn main() {
    print_newcomers_wins();
    print_calls();
    print_gains_of_calls();
}
