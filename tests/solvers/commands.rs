use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use super::{BOMB_KINDS, BOMBS, MAHJONG_ROWS, TICHU_ROWS, rows};

fn start(args: &str) -> Child {
    let args = args.split(' ').map(|arg| arg.trim_matches('\''));
    let mut command = Command::new(env!("CARGO_BIN_EXE_qipai"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// The output, or the error of a command that fails.
fn run(args: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    let mut child = start(args);
    // A command may end before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn assert_fails(args: &str, input: &str, message: &str) {
    let error = run(args, input).unwrap_err();
    assert!(error.contains(message), "{input:?} gave {error}");
}

/// `clean` as editors and shells save it.
fn as_saved(clean: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
    let utf_16 = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|bytes| marked.encode_utf16().flat_map(bytes).collect());
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \t\n  "),
        format!("\n\n{}\n", clean.replace('\n', "\n\n")),
        clean.trim_end().into(),
        format!("{}\u{1A}", clean.trim_end()),
        marked,
    ];
    texts.map(String::into_bytes).into_iter().chain(utf_16).collect()
}

#[test]
fn tichu_answers_every_row() {
    let rows = rows(TICHU_ROWS);
    let input: String = rows.iter().map(|row| format!("{}\n", row[0])).collect();
    let call = |row: &[&str]| if row[5] == "true" { "Grand Tichu!" } else { "..." };
    let calls = rows.iter().map(|row| format!("{}\n", call(row))).collect();
    assert_eq!(run("tichu", format!("{input}0\nnothing is read after the end")), Ok(calls));
    let counts =
        rows.iter().map(|row| format!("{}\t{}\n", call(row), row[1..5].join("\t"))).collect();
    assert_eq!(run("tichu --counts", input), Ok(counts));
}

#[test]
fn tichu_reads_files_as_people_save_them() {
    for clean in ["D23468AA\nd23468AA\n0\n", "D23468AA\nd23468AA\n"] {
        for input in as_saved(clean) {
            assert_eq!(run("tichu", &input).as_deref(), Ok("Grand Tichu!\n...\n"), "{input:?}");
        }
    }
    assert_eq!(run("tichu", "").as_deref(), Ok(""));
}

#[test]
fn tichu_names_the_line_and_the_cause() {
    assert_fails("tichu", "D23468AA\r\n\r\nDD3468AA\r\n", "line 3: a second Dragon");
    assert_fails("tichu", "D23468A\n", "line 1: Grand Tichu is called on 8 cards, not 7");
    assert_fails("tichu", "AAAAA234", "line 1: a fifth A");
    assert_fails("tichu", "d23468aa", "line 1: 'a' is not a card");
    assert_fails("tichu", &"A".repeat(10_000), "line 1: over 4096 bytes long");
    assert_fails("tichu no-such-file", "", "cannot open no-such-file");
}

#[test]
fn tichu_counts_bombs() {
    for (hand, size, total, counts) in BOMBS {
        for (kind, count) in BOMB_KINDS.into_iter().zip(counts) {
            let output = run(&format!("tichu odds '{hand}' {kind} --size {size}"), "").unwrap();
            assert!(output.starts_with(&format!("{count}/{total} = ")), "{output}");
        }
    }
}

#[test]
fn tichu_gives_the_odds_of_a_union_and_with_cards_gone() {
    for (args, fraction) in [
        ("'' four_of_a_kind straight_flush", "294663199638/5804731963800 = 5.0763%\n"),
        ("D2345678 P --gone KKKK", "962598/7059052 = 13.6364%\n"),
    ] {
        assert_eq!(run(&format!("tichu odds {args}"), "").as_deref(), Ok(fraction));
    }
}

#[test]
fn each_answer_comes_before_more_input_does() {
    for (command, input, answer) in
        [("tichu", "D2233889\n", "..."), ("mahjong", "1W\n2W\n-\n", "L")]
    {
        let mut child = start(command);
        child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        assert_eq!(lines.next().unwrap().unwrap(), answer);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn mahjong_answers_every_row() {
    let rows = rows(MAHJONG_ROWS);
    let lines = |cells: std::ops::Range<usize>| -> String {
        rows.iter().map(|row| row[cells.clone()].join("\n") + "\n").collect()
    };
    assert_eq!(run("mahjong", lines(0..3)), Ok(lines(3..5)));
}

#[test]
fn mahjong_reads_files_as_people_save_them() {
    let chinese = "9饼8饼\n2条1饼\n7万2万4条1万\n";
    let gbk = encoding_rs::GBK.encode(chinese).0.into_owned();
    let spellings = ["9B8B\n2T1B\n7W2W4T1W\n", "9b8b\n2t1b\n7w2w4t1w\n", chinese];
    let odd_gaps = ["\n9B8B\n2T1B\n7W2W4T1W", "9B8B\n2T1B\n\n7W2W4T1W\n\n"].map(Vec::from);
    for input in spellings.into_iter().flat_map(as_saved).chain(odd_gaps).chain([gbk]) {
        assert_eq!(run("mahjong", &input).as_deref(), Ok("L\n4\n"), "{input:?}");
    }
}

#[test]
fn mahjong_takes_an_empty_pile() {
    for input in ["1W\n2W\n\n", "1W\n2W\n", "1W\n\n2W\n-\n"].into_iter().flat_map(as_saved) {
        assert_eq!(run("mahjong", &input).as_deref(), Ok("L\n1\n"), "{input:?}");
    }
    let three_games = "1W\n2W\n\n3B6T\n9T3T\n1B1T\n\n1W\n2W\n";
    assert_eq!(run("mahjong", three_games).as_deref(), Ok("L\n1\nC\n1\nL\n1\n"));
}

#[test]
fn mahjong_names_the_line_and_the_cause() {
    assert_fails("mahjong", "1W2W\n1W2W\n3B\n", "line 2: 1W is repeated");
    assert_fails("mahjong", "1W\n\n2W\n\n3B3B\n", "line 5: 3B is repeated");
    assert_fails("mahjong", "\n2W\n3B\n", "line 1: Chen's hand is empty");
    assert_fails("mahjong", "1W\n\n3B\n", "line 2: Lu's hand is empty");
    assert_fails("mahjong", "1W\n", "line 2: Lu's hand is missing");
    assert_fails("mahjong", "", "the input is empty");
    assert_fails("mahjong", "1W\n2W3\n", "line 2: the rank 3 has no suit");
    assert_fails("mahjong", "1W 2T\n3W\n", "line 1: ' ' stands between tiles");
}

#[test]
fn mahjong_tells_the_turns() {
    let account = "1. Chen draws 7W and names 7B at place 1 (of 1B2B3B4B5B6B7B): miss, 7W opens\n";
    let output = run("mahjong --turns", "9B8B\n2T1B\n7W2W4T1W\n").unwrap();
    assert!(output.starts_with(account), "{output}");
    assert!(
        output.ends_with("4. Lu draws 1W and names 8B at place 3 (of 8B): hit\nL\n4\n"),
        "{output}"
    );
    let output = run("mahjong --turns --by-odds C", "9B8B\n2T1B\n7W2W4T1W\n").unwrap();
    assert!(output.starts_with("1. Chen draws 7W and names 1B at place 1"), "{output}");
}

#[test]
fn mahjong_gives_the_odds_of_a_view() {
    let output = run("mahjong odds 2W5T7B9W4B TWBT", "").unwrap();
    assert!(output.starts_with("rows that fit: 109\nplace 1: 1T 35 (32.1%), 2T 35 (32.1%), 3T 22"));
    assert!(output.ends_with("best guess: 9T at place 4, 48/109 = 44.0%\n"));
    let rows = |options| run(&format!("mahjong odds 2W5T7B9W4B TWBT {options}"), "").unwrap();
    for options in ["--missed 4:9T", "--named 9T"] {
        assert!(rows(options).starts_with("rows that fit: 61\n"));
    }
    for options in ["--named 9T --bluff", "--named 9T --drawn-after 4:1"] {
        assert!(rows(options).starts_with("rows that fit: 109\n"));
    }
    assert_fails("mahjong odds 1W 9BW", "", "no tile fits place 2");
    assert_fails("mahjong odds 1W TW --missed 3:1T", "", "the place must be 1 to 2");
}

#[cfg(unix)]
#[test]
fn the_commands_in_the_docs_print_what_is_shown() {
    let pages = [include_str!("../../docs/tichu.md"), include_str!("../../docs/mahjong.md")];
    let blocks: Vec<_> =
        pages.iter().flat_map(|page| page.split("```console\n$ ").skip(1)).collect();
    assert!(!blocks.is_empty());
    for block in blocks {
        let (command, shown) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
        let script = command.replace("qipai", "\"$0\"");
        let output = Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_qipai")]).output();
        assert_eq!(String::from_utf8(output.unwrap().stdout).unwrap(), shown, "{command}");
    }
}
