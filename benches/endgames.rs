//! The published puzzles, how three-handed solving grows with the cards left, and whole deals.

#[path = "../tests/common/mod.rs"]
mod common;

use common::{Published, draw, published_puzzles};
use cpu_time::ThreadTime;
use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::endgame::{DEFAULT_BUDGET, MAX_TABLE_BYTES, Puzzle, Solver, solve};
use qipai::doudizhu::rules::Rules;
use qipai::doudizhu::trick::{Position, SeatedDeal};
use qipai::rng::Rng;

const ROUNDS: usize = 21;
const DEALS: usize = 41;
const WHOLE_DEALS: usize = 100;
/// A little over a second's worth.
const WHOLE_DEAL_BUDGET: u64 = 2_000_000;

fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = ThreadTime::now();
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

/// Deals of 20, 17 and 17 cards, solved for the winner and one winning play.
fn whole_deals() {
    let (mut rng, mut times) = (Rng::new(2027), Vec::new());
    for _ in 0..WHOLE_DEALS {
        let hands = Position::new(SeatedDeal::random(&mut rng)).hands.to_vec();
        let mut solver = Solver::with_memory(Rules::TOURNAMENT, MAX_TABLE_BYTES);
        let puzzle = Puzzle { hands, ..Puzzle::default() };
        let (time, solution) =
            milliseconds(|| solver.solve_for_one_play(&puzzle, WHOLE_DEAL_BUDGET));
        times.extend(solution.map(|solution| (time, solution.win)));
    }
    println!(
        "\n| Whole deals solved | Of {WHOLE_DEALS}, % | Won by the landlord |\n| --- | --- | --- |"
    );
    for limit in [10.0, 100.0, 1000.0] {
        let solved = times.iter().filter(|&&(time, _)| time <= limit);
        let share = solved.clone().count() as f64 / WHOLE_DEALS as f64;
        let error = (share * (1.0 - share) / WHOLE_DEALS as f64).sqrt();
        let won = solved.filter(|&&(_, win)| win).count();
        println!("| Within {limit} ms | {:.0} ± {:.0} | {won} |", 100.0 * share, 100.0 * error);
    }
    if let Some(megabytes) = peak_megabytes() {
        println!("\nThe process's memory peaked at {megabytes:.0} MB.");
    }
}

fn main() {
    published();
    println!(
        "\n| Cards left | Median positions | Median ms | Slowest ms | Within the default budget |"
    );
    println!("| --- | --- | --- | --- | --- |");
    [3, 5, 7, 9, 11].into_iter().for_each(three_handed);
    whole_deals();
}
