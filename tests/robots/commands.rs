use std::io::Write;
use std::process::{Command, Stdio};

use qipai::doudizhu::arena::Fault;

use super::*;

/// The output, or the error.
fn qipai(arguments: &[&str], input: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_qipai"));
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that refuses its input may close the pipe first.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn word(action: &Option<Play>) -> String {
    action.map_or("pass".into(), |play| play.to_string())
}

#[test]
fn bot_answers_each_line_as_the_library_does() {
    for (level, ending) in [(Level::Classic, "\r\n\n"), (Level::Strong, "\r")] {
        let (mut input, mut expected) = (String::from("\u{feff}"), String::new());
        for (Moment { position, history, action, .. }, _) in moments(level, 2, 15) {
            let moves = history.iter().map(word).collect::<Vec<_>>().join(" ");
            input += &format!(
                "{} {} {} {moves}{ending}",
                position.table.turn as u8,
                position.hand(),
                position.table.bottom
            );
            expected += &(word(&action) + "\n");
        }
        assert_eq!(qipai(&["bot", "--level", level.name()], input.trim_end()), Ok(expected));
    }
}

#[test]
fn bot_names_the_line_and_the_cause_of_bad_input() {
    let long = "3 ".repeat(5000);
    for (line, cause) in [
        ("0 345", "expected SEAT HAND BOTTOM"),
        ("3 345 345", "seat: must be 0, 1 or 2"),
        ("0 33333 345", "hand: "),
        ("0 345 345", "hand: has 3 cards"),
        ("1 3456789TJQKA33445 222 34", "history[1]: "),
        ("2 3456789TJQKA33445 222 6", "seat: is up, but"),
        (&long, "over 4096 bytes"),
    ] {
        let error = qipai(&["bot"], &format!("\n{line}\n")).unwrap_err();
        assert!(error.starts_with(&format!("qipai: line 2: {cause}")), "{error}");
    }
}

#[test]
fn arena_reports_what_the_library_measures() {
    let tally = run(contest(entrant(Level::Strong), entrant(Level::Classic), 30));
    let report =
        qipai(&["arena", "strong", "classic", "--deals", "30", "--seed", "99"], "").unwrap();
    for (name, overall) in [("WP  ", tally.wins().overall), ("ADP ", tally.points().overall)] {
        assert!(
            report.contains(&format!("{name}{:.4} ± {:.4}", overall.mean, overall.error)),
            "{report}"
        );
    }
    let bombs = tally.faults().of(Fault::HopelessBomb).chances;
    assert!(bombs > 0 && report.contains(&format!("hopeless bomb: 0 of {bombs}\n")), "{report}");
    for (player, cause) in [
        ("skill=1.5", "skill: must be a number from 0 to 1"),
        ("boldness=nan", "boldness: must be a number from -1 to 1"),
        ("expert", "is no file"),
        ("master,budget=0", "budget: must be"),
        ("Cargo.toml", "not a qipai weight file"),
    ] {
        assert!(qipai(&["arena", player, "classic"], "").unwrap_err().contains(cause));
    }
}

#[test]
fn the_commands_take_a_skill_a_boldness_and_a_persona() {
    let arena = |first| {
        let arguments = ["arena", first, "strong", "--deals", "30", "--bidding", "rob"];
        qipai(&arguments, "").unwrap().contains("points a game 0.0000")
    };
    assert_eq!(["skill=1", "double=-1,show=1"].map(arena), [true; 2]);
    assert_eq!(["skill=0", "boldness=-1", "bid=-1", "persona=5"].map(arena), [false; 4]);
    for (boldness, cause) in [
        ("bid=1,bid=0", "bid is given twice"),
        ("rob=1", "is none of bid"),
        ("show=", "show must be a number"),
    ] {
        assert!(qipai(&["play", "--boldness", boldness], "").unwrap_err().contains(cause));
    }

    let lead =
        |options: &[&str]| qipai(&[&["bot"], options].concat(), "0 3455667889TJQKKAA22R 3AR\n");
    assert_eq!(lead(&["--skill", "1", "--boldness", "-0.5"]), lead(&[]));
    let weak = ["1", "2", "3", "4"].map(|seed| lead(&["--skill", "0", "--seed", seed]).unwrap());
    assert!(weak.iter().any(|play| *play != weak[0]), "{weak:?}");
    assert!(lead(&["--skill", "-1"]).unwrap_err().contains("must be a number from 0 to 1"));
}

#[test]
fn train_learns_from_nothing_repeats_itself_and_resumes() {
    let folder = format!("{}/train-{}", env!("CARGO_TARGET_TMPDIR"), std::process::id());
    let weights = |run: &str| format!("{folder}/{run}/latest.weights");
    let train = |run: &str, games: &str, start: &[&str]| {
        let out = format!("{folder}/{run}");
        qipai(
            &[
                &[
                    "train",
                    "--out",
                    &out,
                    "--games",
                    games,
                    "--judge-games",
                    "50",
                    "--threads",
                    "2",
                ],
                start,
            ]
            .concat(),
            "",
        )
    };
    let small = ["--actor-width", "128", "--critic-width", "128"];
    train("a", "100", &small).unwrap();
    train("b", "100", &small).unwrap();
    assert!(std::fs::read(weights("a")).unwrap() == std::fs::read(weights("b")).unwrap());
    assert!(train("a", "100", &small).unwrap_err().contains("go on with --from"));
    assert!(train("c", "100", &["--actor-width", "100"]).unwrap_err().contains("multiple of 128"));
    let said = train("a", "5000", &["--from", &weights("a")]).unwrap();
    assert!(said.contains("after 5000 games"), "{said}");
    let report = qipai(&["arena", &weights("a"), &weights("b"), "--deals", "300"], "").unwrap();
    let share: f64 =
        report.lines().nth(1).unwrap().split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!(share > 0.6, "{report}");
    let log = std::fs::read_to_string(format!("{folder}/a/log.tsv")).unwrap();
    assert_eq!(log.lines().filter(|line| line.starts_with("play\t")).count(), 2);
    std::fs::remove_dir_all(folder).unwrap();
}
