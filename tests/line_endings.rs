//! The commands that take turns with a person or a program, fed through a pipe.

#![cfg(feature = "cli")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const PLAY: &str = "play --bidding none --seed 0 --level classic";
const SOLVE: &str = "solve 35 4K --play";

fn start(args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_qipai"));
    command.args(args.split(' ')).env_remove("CLICOLOR_FORCE").env("LC_ALL", "C");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

fn output_of(args: &str, input: &[u8]) -> String {
    let mut child = start(args);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{args}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_line_ending_and_encoding_gives_the_same_output() {
    // A blank line is an answer to `play`, and a line that is too long must not end it.
    let answers = format!("h\n\n{}\nhelp\n不要\n\nquit\n", "3".repeat(5000));
    let positions = "0 33445566778899TTJJQQ 345\n\n1 3456789TJQKA33445 222 6\n";
    for (args, clean, phrase) in [
        (PLAY, answers.as_str(), "too long.\n"),
        (SOLVE, "3\n\n过\n", "You lose"),
        ("bot --level classic", positions, "33445566778899TTJJQQ\n"),
    ] {
        let expected = output_of(args, clean.as_bytes());
        assert!(expected.contains(phrase), "{expected}");
        for ending in ["\r", "\r\n"] {
            let text = clean.replace('\n', ending);
            let marked = format!("\u{FEFF}{text}");
            let utf_16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let gbk = encoding_rs::GBK.encode(&text).0.into_owned();
            for input in [text.into_bytes(), marked.into_bytes(), utf_16, gbk] {
                assert_eq!(output_of(args, &input), expected, "{args} with {ending:?}");
            }
        }
    }
}

#[test]
fn bot_answers_each_line_before_the_next_comes() {
    for encoding in [encoding_rs::UTF_8, encoding_rs::GBK] {
        let mut child = start("bot --level classic");
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for seat in ["0", "０", "0"] {
            let line = format!("{seat} 33445566778899TTJJQQ 345\n");
            child.stdin.as_mut().unwrap().write_all(&encoding.encode(&line).0).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), "33445566778899TTJJQQ");
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_short_first_answer_is_acted_on_before_more_input_comes() {
    for (args, answer) in
        [(PLAY, "\n"), (PLAY, "h\n"), (PLAY, "h\r"), (SOLVE, "3\n"), (SOLVE, "3\r")]
    {
        let mut child = start(args);
        let mut prompts = BufReader::new(child.stdout.take().unwrap()).split(b'>');
        prompts.next().unwrap().unwrap();
        child.stdin.as_mut().unwrap().write_all(answer.as_bytes()).unwrap();
        let reply = String::from_utf8(prompts.next().unwrap().unwrap()).unwrap();
        assert!(reply.contains('\n'), "{reply}");
        assert!(child.wait().unwrap().success());
    }
}
