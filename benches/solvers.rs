//! Tichu and mahjong: the commands on a million input lines, the odds, and the odds player's wins.
//! CPU time and memory come from /proc, so this runs on Linux.

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use qipai::mahjong::{Deal, Face, Player, Slot, Strategy, Tile, Tiles, View};
use qipai::named::Named;
use qipai::rng::Rng;
use qipai::tichu::{OddsError, Pattern, Question};

const MICROSECONDS_A_TICK: f64 = 10_000.0;
const CASES_A_ROUND: usize = 300;

/// One round of a command's input, and the lines that it must print for it.
struct Round {
    input: String,
    output: Vec<&'static str>,
}

fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect())
}

fn tichu_round() -> Round {
    let rows = || rows(include_str!("../tests/data/tichu.tsv"));
    Round {
        input: rows().map(|row| format!("{}\n", row[0])).collect(),
        output: rows().map(|row| if row[5] == "true" { "Grand Tichu!" } else { "..." }).collect(),
    }
}

fn mahjong_round() -> Round {
    let rows = || rows(include_str!("../tests/data/mahjong.tsv"));
    Round {
        input: rows().map(|row| row[..3].join("\n") + "\n").collect(),
        output: rows().flat_map(|row| [row[3], row[4]]).collect(),
    }
}

/// What a command took.
struct Usage {
    microseconds_a_case: f64,
    peak_kilobytes: u64,
}

/// Runs `command` on about so many `lines`.
fn feed(command: &str, round: &Round, lines: usize) -> Usage {
    let rounds = lines.div_ceil(round.input.lines().count());
    let mut child = Command::new(env!("CARGO_BIN_EXE_qipai"));
    let mut child =
        child.arg(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (input, output) = (child.stdin.as_mut().unwrap(), child.stdout.as_mut().unwrap());
    std::thread::scope(|scope| {
        scope.spawn(|| input.write_all(round.input.repeat(rounds).as_bytes()).unwrap());
        let mut printed = BufReader::new(output).lines();
        for expected in round.output.iter().cycle().take(rounds * round.output.len()) {
            assert_eq!(printed.next().unwrap().unwrap(), *expected);
        }
    });
    // Its input is still open, so the process is there to be measured.
    let read = |file| std::fs::read_to_string(format!("/proc/{}/{file}", child.id())).unwrap();
    let (stat, status) = (read("stat"), read("status"));
    let ticks = stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap());
    let peak = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
    assert!(child.wait().unwrap().success());
    let cases = (CASES_A_ROUND * rounds) as f64;
    Usage {
        microseconds_a_case: ticks.sum::<f64>() * MICROSECONDS_A_TICK / cases,
        peak_kilobytes: peak.unwrap().parse().unwrap(),
    }
}

fn commands() {
    println!("| Command | CPU µs a case | Peak KB, 10,000 lines | Peak KB, 1,000,000 lines |");
    println!("|---|---|---|---|");
    for (command, round) in [("tichu", tichu_round()), ("mahjong", mahjong_round())] {
        let small = feed(command, &round, 10_000).peak_kilobytes;
        let Usage { microseconds_a_case, peak_kilobytes: large } = feed(command, &round, 1_000_000);
        assert!(large < small + 1024, "memory grew from {small} KB to {large} KB");
        println!("| `qipai {command}` | {microseconds_a_case:.2} | {small} | {large} |");
    }
}

/// Prints the best of 25 runs, since other work on the machine only ever adds time.
fn time<T: PartialEq + std::fmt::Debug>(name: &str, expected: T, work: impl Fn() -> T) {
    let run = |_| {
        let start = Instant::now();
        assert_eq!(black_box(work()), expected);
        start.elapsed()
    };
    println!("| {name} | {:.1} |", (0..25).map(run).min().unwrap().as_secs_f64() * 1e6);
}

fn odds() {
    println!("\n| Odds | µs |\n|---|---|");
    let tichu = |name, hand: &str, patterns: &str, expected| {
        let question = Question::new(hand.parse().unwrap());
        let patterns: Vec<Pattern> =
            patterns.split(' ').map(|text| text.parse().unwrap()).collect();
        time(name, expected, || question.odds(&patterns).map(|chance| chance.count));
    };
    tichu("Tichu: four patterns, from 8 cards", "PdM234AA", "DPA DAA PAAA DPMd", Ok(4_126_452));
    tichu("Tichu: a bomb, from 8 cards", "DAg8g5k6k7k8k8r", "bomb", Ok(4_186_243));
    tichu("Tichu: a bomb, from no cards", "", "bomb", Ok(294_663_199_638));
    let twelve = "2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd";
    tichu("Tichu: 12 patterns, 4,096 states", "", twelve, Ok(5_804_731_963_800 / 4));
    tichu(
        "Tichu: refusing those with `bomb`",
        "",
        &format!("{twelve} bomb"),
        Err(OddsError::Budget),
    );

    let row = Face::read_all("TWBT").unwrap().into_iter().map(Slot::from).collect();
    let view = View { hand: "2W5T7B9W4B".parse().unwrap(), row, ..View::default() };
    time("Mahjong: the best guess at four tiles", 48, || {
        view.odds().unwrap().best().unwrap().count
    });
}

fn wins() {
    println!("\n| Wins in 10,000 deals of four tiles each | By the contest's rule | By the odds |");
    println!("|---|---|---|");
    for player in [Player::Chen, Player::Lu] {
        let [by_rule, by_odds] = [Strategy::Contest, Strategy::Odds].map(|strategy| {
            let mut strategies = [Strategy::Contest; 2];
            strategies[player as usize] = strategy;
            (0..10_000).filter(|&seed| random_deal(seed).play(strategies).winner == player).count()
        });
        println!("| {} | {by_rule} | {by_odds} |", player.name());
    }
}

fn random_deal(seed: u64) -> Deal {
    let mut tiles: Vec<Tile> = Tiles::ALL.collect();
    Rng::new(seed).shuffle(&mut tiles);
    Deal::new([0..4, 4..8, 8..Tile::COUNT].map(|part| tiles[part].to_vec())).unwrap()
}

fn main() {
    commands();
    odds();
    wins();
}
