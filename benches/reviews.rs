//! What a review costs, and how it ranks players of known strength.

#[path = "../tests/review/games.rs"]
mod games;

use cpu_time::ThreadTime;
use games::{LEVELS, game_of_one_at};
use qipai::doudizhu::review::{players_of, review, total_loss};
use qipai::doudizhu::robot::{Level, Options, Robot};
use qipai::named::Named;

/// Deals that the tests do not use.
const FIRST_SEED: u64 = 1_000_000;
const RANKED_DEALS: u64 = 3000;

/// The mean and its standard error.
fn estimate(samples: &[f64]) -> String {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|each| (each - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.3} ± {:.3}", (variance / count).sqrt())
}

fn time(level: Level, games: u64) {
    let options = Options { level, ..Options::default() };
    let (mut playing, mut times) = (0.0, Vec::new());
    for seed in FIRST_SEED..FIRST_SEED + games {
        let start = ThreadTime::now();
        let (game, _) = game_of_one_at(Level::Normal, seed);
        playing += 1e3 * start.elapsed().as_secs_f64();
        let start = ThreadTime::now();
        let moves = review(&game, &players_of(&game), &Robot::default(), &options);
        times.push(1e3 * start.elapsed().as_secs_f64());
        assert_eq!(moves.len(), game.entries().count());
    }
    let (total, slowest) = (times.iter().sum::<f64>(), times.into_iter().fold(0.0, f64::max));
    let (mean, ratio) = (total / games as f64, total / playing);
    println!("| `{}` | {games} | {mean:.1} | {slowest:.1} | {ratio:.0} × |", level.name());
}

fn rank(level: Level) {
    let (mut losses, mut wins) = (Vec::new(), Vec::new());
    for seed in FIRST_SEED..FIRST_SEED + RANKED_DEALS {
        let (game, player) = game_of_one_at(level, seed);
        let moves = review(&game, &[player], &Robot::default(), &Options::default());
        losses.push(total_loss(&moves, player));
        wins.push(f64::from(game.outcome().unwrap().won[player]));
    }
    println!("| `{}` | {} | {} |", level.name(), estimate(&losses), estimate(&wins));
}

fn main() {
    // The weights are unpacked at their first use.
    game_of_one_at(Level::Strong, 0);
    println!("| Review at | Games | Mean ms | Slowest ms | Time over playing the game |");
    println!("| --- | --- | --- | --- | --- |");
    time(Level::Strong, 1000);
    time(Level::Master, 50);
    println!("\n| Player | `loss` a game | Share of games won |\n| --- | --- | --- |");
    LEVELS.into_iter().for_each(rank);
}
