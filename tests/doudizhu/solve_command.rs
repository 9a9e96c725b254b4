use std::io::Write;
use std::process::{Command, Stdio};

/// What `qipai solve` prints when `typed` is its input: the error, if it fails.
fn solve(arguments: &str, typed: &[u8]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_qipai"));
    command.arg("solve").args(arguments.split(' '));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(typed).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn assert_says(arguments: &str, typed: &str, phrases: &[&str]) {
    let output = solve(arguments, typed.as_bytes()).unwrap();
    phrases.iter().fold(&output[..], |rest, phrase| {
        rest.split_once(phrase)
            .unwrap_or_else(|| panic!("no {phrase:?} in its place in\n{output}"))
            .1
    });
}

#[test]
fn the_transcripts_in_the_docs_are_real() {
    let transcripts: Vec<&str> =
        include_str!("../../docs/endgames.md").split("\n$ qipai solve ").skip(1).collect();
    assert!(!transcripts.is_empty());
    for transcript in transcripts {
        let (arguments, shown) =
            transcript.split("\n```").next().unwrap().split_once('\n').unwrap();
        let (mut typed, mut expected) = (String::new(), String::new());
        for line in shown.lines() {
            match line.split_once("> ") {
                Some((prompt, reply)) => {
                    expected += &format!("{prompt}> ");
                    typed += &format!("{reply}\n");
                }
                None => expected += &format!("{line}\n"),
            }
        }
        assert_eq!(solve(arguments, typed.as_bytes()).unwrap().trim(), expected.trim());
    }
}

#[test]
fn reads_cards_as_people_type_them() {
    let clean = solve("3TTBR 4Q", b"").unwrap();
    assert_eq!(solve("大王小王10,10,3 ｑ４", b"").unwrap(), clean);
    assert_eq!(solve("zy003 q-4 --letters Y=B,Z=R", b"").unwrap(), clean);
    let clean = solve("35 4K --play", b"3\npass\n").unwrap();
    assert_eq!(solve("35 4K --play", "\u{FEFF} ♠3 \r\n\r\n过".as_bytes()).unwrap(), clean);
}

#[test]
fn a_bad_puzzle_names_its_fault() {
    for (arguments, message) in [
        ("345", "hands: must be 2 or 3, not 1"),
        ("345 6X", "hands[2]: programs disagree on which card 'X' is"),
        ("333 33", "hands: one deck has no more 3"),
        ("3 4 --turn 3", "turn: there are only 2 players"),
        ("3 4 --play-as 3", "--play-as: there are only 2 players"),
        ("3 4 --last 56", "--last: those cards do not make a play"),
        ("3 4 --letters X", "--letters: \"X\" is not like X=B"),
        ("3 4 --rules wild", "unknown rule \"wild\""),
        ("3455KK 345522 --budget 2", "not solved within the budget of 2 positions: raise it"),
    ] {
        let error = solve(arguments, b"").unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_refused_move_changes_nothing_and_a_move_can_be_taken_back() {
    let refusals = ["nothing to undo", "cannot pass", "does not hold", "do not make", "'z' is not"];
    let undone = ["Hand 2 plays", "Winning plays: none", "Hand 1: 3455KK", "Winning plays: 4, 5"];
    let typed = "undo\npass\n9\n34\nz\n3\nhint\nundo\nhint\nquit\n";
    assert_says("3455KK 345522 --play", typed, &[&refusals[..], &undone].concat());
}

#[test]
fn the_user_plays_both_peasants() {
    let moves = ["You can win", "Hand 1 plays", "Hand 2 to beat", "Hand 3 to beat", "You win"];
    assert_says("46 33 7 --play-as 2", "pass\n7\n", &moves);
}

#[test]
fn cards_with_two_readings_are_played_in_the_one_that_wins() {
    let puzzle = "333344445 666777TQ --rules body_kickers,bomb_kickers --play";
    assert_says(
        puzzle,
        "hint\n33334444\n5\n",
        &["33334444 as 4444 with 2 pairs", "passes", "You win"],
    );
}
