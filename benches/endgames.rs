//! The published puzzles, and how three-handed solving grows with the cards left.

#[path = "../tests/common/mod.rs"]
mod common;

use std::time::Instant;

use common::{Published, draw, published_puzzles};
use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::endgame::{DEFAULT_BUDGET, Puzzle, solve};
use qipai::doudizhu::rules::Rules;
use qipai::rng::Rng;

const ROUNDS: usize = 21;
const DEALS: usize = 41;

fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64() * 1e3, result)
}

fn median_milliseconds(puzzles: &[Published]) -> f64 {
    let solve_all = || {
        for each in puzzles {
            let solution = solve(&each.rules, &each.puzzle, DEFAULT_BUDGET).unwrap();
            assert_eq!(common::lots(&solution.plays), each.winning, "{:?}", each.puzzle);
        }
    };
    let mut times = [(); ROUNDS].map(|()| milliseconds(solve_all).0);
    times.sort_by(f64::total_cmp);
    times[ROUNDS / 2]
}

/// Only Linux tells it.
fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim().strip_suffix(" kB")?.parse::<f64>().ok()? / 1024.0)
}

fn under(what: &str, value: f64, limit: f64, unit: &str) {
    let missed = if value < limit { "" } else { ": **missed**" };
    println!("| {what} | {value:.1} {unit} | under {limit} {unit}{missed} |");
}

fn published() {
    let puzzles = published_puzzles();
    let hardest = puzzles.iter().position(|each| each.note.contains("level 50")).unwrap();
    println!("| Work | Measured | Target |\n| --- | --- | --- |");
    println!("| WeChat level 50 | {:.1} ms | |", median_milliseconds(&puzzles[hardest..=hardest]));
    under(&format!("All {} puzzles", puzzles.len()), median_milliseconds(&puzzles), 1000.0, "ms");
    if let Some(megabytes) = peak_megabytes() {
        under("Peak memory of the process that solved them", megabytes, 64.0, "MB");
    }
}

fn three_handed(each: usize) {
    let mut rng = Rng::new(each as u64);
    let mut results = [(); DEALS].map(|()| {
        let mut deck = Hand::DECK;
        let hands = [each; 3].map(|size| {
            let hand = draw(&mut rng, deck, size);
            deck -= hand;
            hand
        });
        let puzzle = Puzzle { hands: hands.into(), ..Puzzle::default() };
        milliseconds(|| solve(&Rules::TOURNAMENT, &puzzle, DEFAULT_BUDGET).ok())
    });
    results.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (median, slowest) = (results[DEALS / 2].0, results[DEALS - 1].0);
    let solved = results.iter().filter(|(_, solution)| solution.is_some()).count();
    let mut nodes = results.map(|(_, solution)| solution.map_or(DEFAULT_BUDGET, |it| it.nodes));
    nodes.sort_unstable();
    let nodes = nodes[DEALS / 2];
    println!("| 3 × {each} | {nodes} | {median:.3} | {slowest:.2} | {solved} of {DEALS} |");
}

fn main() {
    published();
    println!(
        "\n| Cards left | Median positions | Median ms | Slowest ms | Within the default budget |"
    );
    println!("| --- | --- | --- | --- | --- |");
    [3, 5, 7, 9, 11].into_iter().for_each(three_handed);
}
