use std::process::Command;

use qipai::doudizhu::puzzles::{PuzzleOrder, compose};
use qipai::doudizhu::rules::Play;
use serde_json::{Value, json};

use crate::common::rules;

/// What `qipai puzzle` prints: the error, if it fails.
fn puzzle(arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_qipai"));
    let output = command.arg("puzzle").args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn writes_the_puzzles_of_its_seeds_in_order() {
    let written =
        puzzle("--count 140 --seed -3 --difficulty 1 --rules no_trio_pair --threads 2").unwrap();
    assert_eq!(written.lines().count(), 140);
    for (row, seed) in written.lines().zip(-3_i64..) {
        let order = PuzzleOrder { seed: seed.cast_unsigned(), difficulty: 1, players: 2 };
        let composed = compose(&rules("no_trio_pair"), order).unwrap();
        let hands: Vec<String> = composed.hands.iter().map(ToString::to_string).collect();
        let line: Vec<String> =
            composed.line.iter().map(|&each| Play::cards_of(each).to_string()).collect();
        let expected = json!({ "seed": seed, "difficulty": 1, "hands": hands, "line": line });
        assert_eq!(serde_json::from_str::<Value>(row).unwrap(), expected);
    }
}

#[test]
fn the_transcript_in_the_docs_is_real() {
    let (_, transcript) =
        include_str!("../../docs/puzzles.md").split_once("\n$ qipai puzzle ").unwrap();
    let (arguments, shown) = transcript.split("```").next().unwrap().split_once('\n').unwrap();
    assert_eq!(puzzle(arguments).unwrap(), shown);
}

#[test]
fn bad_options_name_their_fault() {
    for (arguments, cause) in [
        ("--difficulty 6", "6 is not in 1..=5"),
        ("--players 4", "4 is not in 2..=3"),
        ("--threads 0", "--threads"),
        ("--seed 9223372036854775807 --count 2", "--seed: with --count"),
    ] {
        let error = puzzle(arguments).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
