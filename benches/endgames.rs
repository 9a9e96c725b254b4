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

fn published() {
    let puzzles = published_puzzles();
    let hardest = puzzles.iter().position(|each| each.note.contains("level 50")).unwrap();
    println!("| Work | Measured |\n| --- | --- |");
    println!("| WeChat level 50 | {:.1} ms |", median_milliseconds(&puzzles[hardest..=hardest]));
    println!("| All {} puzzles | {:.1} ms |", puzzles.len(), median_milliseconds(&puzzles));
    if let Some(megabytes) = peak_megabytes() {
        println!("| Peak memory of the process that solved them | {megabytes:.1} MB |");
    }
}

fn random_puzzle(rng: &mut Rng, cards_each: usize) -> Puzzle {
    let mut deck = Hand::DECK;
    let hands = [cards_each; 3].map(|size| {
        let hand = draw(rng, deck, size);
        deck -= hand;
        hand
    });
    Puzzle { hands: hands.into(), ..Puzzle::default() }
}

fn three_handed(cards_each: usize) {
    let mut rng = Rng::new(cards_each as u64);
    let (mut times, mut nodes, mut solved) = (Vec::new(), Vec::new(), 0);
    for _ in 0..DEALS {
        let puzzle = random_puzzle(&mut rng, cards_each);
        let (time, solution) = milliseconds(|| solve(&Rules::TOURNAMENT, &puzzle, DEFAULT_BUDGET));
        times.push(time);
        solved += usize::from(solution.is_ok());
        nodes.push(solution.map_or(DEFAULT_BUDGET, |solution| solution.nodes));
    }
    times.sort_by(f64::total_cmp);
    nodes.sort_unstable();
    let (nodes, median, slowest) = (nodes[DEALS / 2], times[DEALS / 2], times[DEALS - 1]);
    println!("| 3 × {cards_each} | {nodes} | {median:.3} | {slowest:.2} | {solved} of {DEALS} |");
}

fn main() {
    published();
    println!(
        "\n| Cards left | Median positions | Median ms | Slowest ms | Within the default budget |"
    );
    println!("| --- | --- | --- | --- | --- |");
    [3, 5, 7, 9, 11].into_iter().for_each(three_handed);
}
