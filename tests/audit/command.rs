use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

/// 阿明 throws games to Bo. The third player is one of the example server's robots.
const DEALS: &str = include_str!("../data/audited-deals.jsonl");

struct Outcome {
    is_success: bool,
    out: String,
    errors: String,
}

/// It is run in a folder of its own, where `deals.jsonl` has the `contents`.
fn qipai_audit(folder: &str, contents: impl AsRef<[u8]>, arguments: &[&str]) -> Outcome {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("audit").join(folder);
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("deals.jsonl"), contents).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_qipai"));
    command.current_dir(folder).args(["audit", "deals.jsonl"]).args(arguments).env("LC_ALL", "C");
    let (output, text) = (command.output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
    Outcome {
        is_success: output.status.success(),
        out: text(output.stdout),
        errors: text(output.stderr),
    }
}

fn json_of(folder: &str, contents: impl AsRef<[u8]>, arguments: &[&str]) -> Value {
    let outcome = qipai_audit(folder, contents, &[&["--json"], arguments].concat());
    serde_json::from_str(&outcome.out).expect(&outcome.errors)
}

fn names(report: &Value) -> Vec<&str> {
    let accounts = report["accounts"].as_array().unwrap().iter();
    let mut names = Vec::from_iter(accounts.map(|each| each["account"].as_str().unwrap()));
    names.sort();
    names
}

#[test]
fn the_text_names_the_feeder_and_the_lines_to_look_at() {
    let english = qipai_audit("text", DEALS, &[]).out;
    assert!(
        english.starts_with("Games: 36. Accounts: 3. Damaged lines left out: 0.\n"),
        "{english}"
    );
    assert!(
        english.contains("never a verdict.\n\n\"阿明\" may throw games to \"Bo\"\n"),
        "{english}"
    );
    assert!(english.contains("games against that account look thrown."), "{english}");
    let cited =
        english.lines().filter_map(|line| line.strip_prefix("  - deals.jsonl:")?.split_once(','));
    let cited = Vec::from_iter(cited.map(|(number, _)| number.parse::<usize>().unwrap()));
    assert_eq!(cited.len(), 3);
    assert!(cited.iter().all(|number| DEALS.lines().nth(number - 1).unwrap().contains("\"Bo\"")));

    let chinese =
        qipai_audit("text", DEALS.replace("阿明", "\\u001b[2J\\u202e"), &["--language", "zh"]).out;
    assert!(chinese.contains("\"\\u{1b}[2J\\u{202e}\" 疑似喂牌给 \"Bo\""), "{chinese}");
}

#[test]
fn the_report_is_the_same_however_the_file_was_saved_and_on_any_threads() {
    let plain = json_of("saved", DEALS, &["--threads", "1"]);
    assert_eq!(names(&plain), ["Bo", "Cy", "阿明"]);
    assert_eq!(
        (&plain["findings"][0]["kind"], &plain["findings"][0]["other"]),
        (&"feeds".into(), &"Bo".into())
    );
    let from_windows = format!("\u{FEFF}{}\r\n", DEALS.replace('\n', "\r\n"));
    assert_eq!(json_of("saved", &from_windows, &["--threads", "3"]), plain);
    assert_eq!(
        json_of(
            "saved",
            Vec::from_iter(from_windows.encode_utf16().flat_map(u16::to_le_bytes)),
            &[]
        ),
        plain
    );
}

#[test]
fn accounts_are_left_out_by_their_start() {
    let report = json_of("left-out", DEALS, &["--leave-out", "B", "--leave-out", "阿"]);
    assert_eq!((names(&report), &report["findings"]), (vec!["Cy"], &Value::Array(vec![])));
}

#[test]
fn each_damaged_line_is_named_and_the_rest_are_used() {
    let good = DEALS.lines().next().unwrap();
    let with = |save: &str, accounts: &str| {
        format!(r#"{{"save":"{}","accounts":{accounts}}}"#, save.trim()).into_bytes()
    };
    let finished = include_str!("../data/reviewed-game.txt");
    let damaged: [(Vec<u8>, &str); 10] = [
        (good[..good.len() - 2].into(), "EOF while parsing"),
        (encoding_rs::GBK.encode(good).0.into(), "not UTF-8"),
        (vec![b'x'; 3 << 20], "over 1 MiB long"),
        (good.replace("first=", "first=1").replace("ddz3:", "ddz3:x").into(), "checksum"),
        (with(include_str!("../data/saved-game-v2.txt"), "[1,2,3]"), "not over"),
        (with(include_str!("../data/saved-game-puzzle.txt"), "[1,2]"), "a puzzle"),
        (with(finished, "[1,2]"), "3 players"),
        (with(finished, "[1,2,1]"), "players 1 and 3 have the same account"),
        (with(finished, r#"[1,2,""]"#), "1 to 256 bytes"),
        (with(finished, "[1,2,3.5]"), "a string, an integer or null"),
    ];
    let lines = damaged
        .iter()
        .map(|(line, _)| line.clone())
        .chain([good.into(), with(finished, "[1,null,false]")]);
    let outcome = qipai_audit("damaged", Vec::from_iter(lines).join(&b'\n'), &["--json"]);
    assert_eq!(outcome.errors.lines().count(), damaged.len(), "{}", outcome.errors);
    for ((told, (_, cause)), number) in outcome.errors.lines().zip(&damaged).zip(1..) {
        assert!(
            told.starts_with(&format!("qipai: deals.jsonl:{number}: ")) && told.contains(cause),
            "{told}"
        );
    }
    let report: Value = serde_json::from_str(&outcome.out).unwrap();
    assert_eq!((&report["games"], &report["damaged"]), (&2.into(), &10.into()));
    assert_eq!(report["accounts"].as_array().unwrap().len(), 3);
}

#[test]
fn a_line_that_repeats_an_earlier_one_is_named_and_counts_once() {
    let again = Vec::from_iter(DEALS.lines().take(2)).join("\r\n");
    let outcome = qipai_audit("repeats", format!("{DEALS}{again}"), &["--json"]);
    let first = DEALS.lines().count() + 1;
    let told = |line| format!("qipai: deals.jsonl:{line}: left out: it repeats an earlier line\n");
    assert_eq!(outcome.errors, told(first) + &told(first + 1));
    let mut expected = json_of("no-repeats", DEALS, &[]);
    expected["damaged"] = 2.into();
    assert_eq!(serde_json::from_str::<Value>(&outcome.out).unwrap(), expected);
}

#[test]
fn a_mistaken_call_fails_and_loses_nothing() {
    for (contents, arguments, cause) in [
        (DEALS, &["./deals.jsonl"][..], "is given twice"),
        (DEALS, &["missing.jsonl"], "cannot open missing.jsonl"),
        (DEALS, &["--html", "./deals.jsonl"], "would be lost"),
        (DEALS, &["--html", "missing/audit.html"], "cannot write"),
        ("a log\n", &[], "no line has a finished game"),
    ] {
        let outcome = qipai_audit("mistaken", contents, arguments);
        assert!(!outcome.is_success && outcome.errors.contains(cause), "{}", outcome.errors);
    }
    assert!(qipai_audit("mistaken", "", &[]).out.ends_with("No findings.\n"));
}
