//! How long a puzzle takes to compose, and how hard each grade is beside published levels.

#[path = "../tests/common/mod.rs"]
mod common;

use cpu_time::ThreadTime;
use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::endgame::{DEFAULT_BUDGET, Puzzle, Solver};
use qipai::doudizhu::puzzles::{Hardness, PuzzleOrder, compose};
use qipai::doudizhu::robot::{Options, Robot};
use qipai::doudizhu::rules::{Play, Rules, Variant};
use qipai::doudizhu::trick::{Opening, Seat, SnapshotView, View};

const RULES: Rules = Rules::TOURNAMENT;
const FIRST_SEED: u64 = 1_000_000;
const PUZZLES: usize = 200;
/// How many times a robot tries each row's puzzles, in all.
const TRIES: usize = 600;
const SKILLS: [f32; 3] = [0.0, 0.5, 1.0];

/// What the landlord sees, with every hand shown. The networks know only three seats, so two hands
/// get a third, which has the three lowest cards left and always passes.
fn open_view(puzzle: &Puzzle) -> View {
    let mut hands = puzzle.hands.clone();
    let rest = |hands: &[Hand]| hands.iter().fold(Hand::DECK, |rest, &hand| rest - hand);
    if hands.len() == 2 {
        hands.push((rest(&hands) - Play::cards_of(puzzle.last)).cards().take(3).collect());
    }
    let snapshot = SnapshotView {
        hand: hands[0],
        seat: Some(Seat::Landlord),
        last: puzzle.last,
        last_by: puzzle.last.and(puzzle.last_by).map(|by| Seat::STANDARD[by]),
        left: std::array::from_fn(|seat| hands.get(seat).map(|hand| hand.len() as u8)),
        played: rest(&hands),
        bottom: Hand::EMPTY,
    };
    let shown = std::array::from_fn(|seat| hands.get(seat).copied());
    let opening = Opening { shown, ..Opening::usual_in(Variant::Standard) };
    View::from_snapshot(&RULES, &snapshot).unwrap().with_opening(opening).unwrap()
}

/// Whether the robot wins with the first hand against the best defence.
fn robot_solves(solver: &mut Solver, mut puzzle: Puzzle, options: &Options) -> bool {
    while !puzzle.hands[0].is_empty() {
        let solution = solver.solve(&puzzle, DEFAULT_BUDGET).unwrap();
        if puzzle.turn == 0 {
            puzzle.apply(Robot::builtin(Variant::Standard).choose(&open_view(&puzzle), options));
        } else if solution.win {
            return false;
        } else {
            puzzle.apply(solution.best);
        }
    }
    true
}

fn mean_and_error(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let values: Vec<f64> = values.collect();
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0).max(1.0) / count).sqrt())
}

fn print_row(name: &str, puzzles: &[Puzzle], time: &str) {
    let hardness = |puzzle| Hardness::of(&RULES, puzzle, DEFAULT_BUDGET).unwrap();
    let hardness: Vec<Hardness> = puzzles.iter().map(hardness).collect();
    let cards = |puzzle: &Puzzle| puzzle.hands.iter().map(|hand| hand.len()).sum::<usize>() as f64;
    let (cards, _) = mean_and_error(puzzles.iter().map(cards));
    let (traps, _) = mean_and_error(hardness.iter().map(|each| each.traps as f64));
    let (points, _) = mean_and_error(hardness.iter().map(|each| each.points as f64));
    print!("| {name} | {cards:.0} | {traps:.1} | {points:.1} |");
    let (mut solver, tries) = (Solver::with_memory(RULES, 4 << 20), TRIES / puzzles.len());
    for skill in SKILLS {
        let (share, error) = mean_and_error(puzzles.iter().zip(0..).map(|(puzzle, number)| {
            let seeds = (0..tries).map(|each| (number * tries + each) as u64);
            let options =
                seeds.map(|seed| Options { skill: Some(skill), seed, ..Options::default() });
            let solved =
                options.filter(|options| robot_solves(&mut solver, puzzle.clone(), options));
            100.0 * solved.count() as f64 / tries as f64
        }));
        print!(
            " {share:.1}{} |",
            if puzzles.len() > 1 { format!(" ± {error:.1}") } else { String::new() }
        );
    }
    println!(" {time} |");
}

fn composed(players: usize, difficulty: usize) {
    let (mut puzzles, mut times) = (Vec::new(), Vec::new());
    for seed in (FIRST_SEED..).take(PUZZLES) {
        let start = ThreadTime::now();
        let hands = compose(&RULES, PuzzleOrder { seed, difficulty, players }).unwrap().hands;
        times.push(start.elapsed().as_secs_f64() * 1e3);
        puzzles.push(Puzzle { hands, ..Puzzle::default() });
    }
    let slowest = times.iter().copied().fold(0.0, f64::max);
    let (mean, error) = mean_and_error(times.into_iter());
    let time = format!("{mean:.1} ± {error:.1} | {slowest:.0}");
    print_row(&format!("{players} hands, grade {difficulty}"), &puzzles, &time);
}

/// The published puzzles that the first hand leads and wins, and whose note passes `is_wanted`.
fn published(name: &str, is_wanted: impl Fn(&str) -> bool) {
    let rows = common::published_puzzles().into_iter();
    let rows =
        rows.filter(|row| row.first_wins && row.puzzle.last.is_none() && is_wanted(&row.note));
    let puzzles: Vec<Puzzle> = rows.map(|row| row.puzzle).collect();
    print_row(&format!("{name} ({})", puzzles.len()), &puzzles, "|");
}

fn main() {
    print!("| Puzzles | Cards | Traps | Points |");
    SKILLS.iter().for_each(|skill| print!(" Solved at `skill` {skill}, % |"));
    println!(" Mean ms | Slowest ms |\n|{}", " --- |".repeat(6 + SKILLS.len()));
    for players in PuzzleOrder::PLAYERS {
        PuzzleOrder::DIFFICULTIES.for_each(|difficulty| composed(players, difficulty));
    }
    published("Published levels 1 to 10", |note| note.starts_with("level"));
    published("Published as solvers' tests", |note| !note.contains("level"));
    published("WeChat level 50", |note| note.contains("level 50"));
}
