use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use qipai::doudizhu::cards::{Deck, Hand};
use qipai::doudizhu::referee::{Bid, Bidding, Deal, Doubling, Game, Player, Setup, Shuffle};
use qipai::doudizhu::review::{players_of, review, review_calls, total_loss};
use qipai::doudizhu::robot::{Call, Level, Options, Robot};
use qipai::doudizhu::rules::{Rules, Variant};
use qipai::rng::Rng;

use crate::games::game_of_one_at;

const UNFINISHED: &str = include_str!("../data/saved-game-v2.txt");
/// Has a cap, doubles, a purse, costly moves and an absent player.
const FINISHED: &str = include_str!("../data/reviewed-game.txt");

/// The output, or the error.
fn qipai_review(arguments: &[&str], input: impl AsRef<[u8]>) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_qipai"));
    command.arg("review").args(arguments).env("LC_ALL", "C").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that refuses its input may close the pipe first.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// The lines, with single spaces between their words.
fn lines_for(arguments: &[&str]) -> Vec<String> {
    let text = qipai_review(arguments, "").unwrap();
    text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

fn assert_has(lines: &[String], starts: &[&str]) {
    for start in starts {
        assert!(lines.iter().any(|line| line.starts_with(start)), "no {start:?} in {lines:#?}");
    }
}

fn scratch_file(name: &str, contents: &str) -> String {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, contents).unwrap();
    path.to_str().unwrap().into()
}

#[test]
fn the_text_has_the_figures_of_the_library() {
    let (game, tested) = game_of_one_at(Level::Classic, 3);
    let moves = review(&game, &players_of(&game), &Robot::default(), &Options::default());
    let lines = lines_for(&[&game.save()]);
    for each in &moves {
        let start = format!("{} Player {} ", each.index, each.player.number());
        let line = lines.iter().find(|line| line.starts_with(&start)).unwrap();
        let percent = |chance: f32| format!("{:.0}%", 100.0 * f64::from(chance));
        let (made, better) = line.split_once(" better: ").unzip();
        assert!(made.unwrap_or(line).ends_with(&percent(each.made.win)), "{line}");
        let best = format!("({})", percent(each.best.win));
        assert_eq!(better.map(|better| better.ends_with(&best)), each.is_costly().then_some(true));
    }
    assert!(moves.iter().any(|each| each.is_costly()));
    let (loss, score) =
        (100.0 * total_loss(&moves, tested), game.outcome().unwrap().scores[tested]);
    assert_has(&lines, &[&format!("Player {} {loss:.0}% {score:+}", tested.number())]);
}

#[test]
fn the_text_judges_bids_and_doubles_in_points() {
    let game = Game::load(FINISHED).unwrap();
    let calls = review_calls(&game, &players_of(&game), &Robot::default(), &Options::default());
    let lines = lines_for(&[FINISHED]);
    assert!(calls.len() > 5 && calls.iter().any(|each| each.loss() > 1.0));
    for each in &calls {
        let mut own =
            lines.iter().filter(|line| line.contains(&format!("Player {} ", each.player.number())));
        let line = own.find(|line| line.contains(&format!(" {:+.1}", each.made.points))).unwrap();
        assert_eq!(
            line.ends_with(&format!("({:+.1})", each.best.points)),
            each.loss() >= 1.0,
            "{line}"
        );
    }
}

#[test]
fn a_showing_among_the_doubles_is_judged() {
    let game = Game::load(UNFINISHED).unwrap();
    let calls = review_calls(&game, &players_of(&game), &Robot::default(), &Options::default());
    let showing = calls.iter().find(|each| each.index == 7).unwrap();
    assert_eq!(showing.made.call, Call::Show(true));
    assert!(matches!(showing.best.call, Call::Show(_)));
}

#[test]
fn a_finished_deal_of_the_example_server_names_its_players() {
    let deal = |accounts: &[&str]| {
        serde_json::json!({ "save": FINISHED.trim(), "accounts": accounts, "time": 1 }).to_string()
    };
    let day = format!(
        "{}\n{UNFINISHED}\n{}\n",
        deal(&["Ann#1", "小明#2", "robot#3"]),
        deal(&["a", "b", "c"])
    );
    let named = |names: [&str; 3]| {
        qipai_review(&[FINISHED, "--name", names[0], "--name", names[1], "--name", names[2]], "")
    };
    assert_eq!(qipai_review(&["-"], &day), named(["a", "b", "c"]));
    assert_eq!(qipai_review(&["-", "--game=1"], &day), named(["Ann#1", "小明#2", "robot#3"]));
    assert_eq!(
        qipai_review(&["-", "--name=x", "--name=y", "--name=z"], &day),
        named(["x", "y", "z"])
    );
    let stored = include_str!("../data/server-0.2/deals-2026-12-31.jsonl");
    assert!(qipai_review(&["-"], stored).unwrap().contains("Ann#"));
    for unusable in [&["a", "b"][..], &["a", "b", "\u{1b}[2J"]] {
        assert_eq!(qipai_review(&["-"], deal(unusable)), qipai_review(&[FINISHED], ""));
    }
}

#[test]
fn the_score_is_itemised_and_absence_marked_in_both_languages() {
    let english = lines_for(&[FINISHED, "--name", "Ann", "--name", "Bo", "--name", "-=Cy=-"]);
    assert_has(&english, &["4 Ann rob", "Ann takes the bottom QKA", "The landlord wins"]);
    assert_has(&english, &["bottom cards ×3", "bomb ×2", "multiplier, capped ×8", "base 10"]);
    for end in ["+420 double x4", "-100 double purse limit", "-320"] {
        assert!(english.iter().any(|line| line.ends_with(end)), "{english:#?}");
    }
    let chinese = lines_for(&[FINISHED, "--language", "zh"]);
    assert_has(&chinese, &["4 1号玩家 抢地主", "32 1号玩家 大王", "地主获胜", "总倍数（封顶） ×8"]);
    let absences = Game::load(FINISHED).unwrap().entries().filter(|entry| entry.auto).count();
    for (lines, mark) in [(english, "[absent]"), (chinese, "[托管]")] {
        assert_eq!(lines.iter().filter(|line| line.contains(mark)).count(), absences);
    }
}

#[test]
fn a_game_with_no_result_says_why() {
    assert_has(&lines_for(&[UNFINISHED, "--player=all"]), &["The game is not over"]);
    let mut game = Game::new(Setup::default(), Deal::seeded(1, Shuffle::Fair));
    while let Some(player) = game.turn() {
        game.bid(player, Bid::Points(0)).unwrap();
    }
    assert_has(&lines_for(&[&game.save()]), &["3 Player 3 pass", "Everybody passed"]);
}

/// Two four-player games that look the same to player 2, in the doubling and in the play.
#[test]
fn one_players_review_is_the_same_whatever_the_others_hide() {
    let seeded = Deal::random_in(Variant::FourPlayers, &mut Rng::new(1), Shuffle::Fair);
    let [a, b, c, d] = Deck::Two.players()[..] else { unreachable!() };
    let doubling = Some(Doubling { together: true, ..Doubling::default() });
    let setup =
        Setup { bidding: Bidding::None, doubling, ..Setup::usual(Rules::of(seeded.variant())) };
    let common = (seeded.hand(a).ranks().ranks() & seeded.hand(c).ranks().ranks()).nth(4).unwrap();
    let saves = |order: [Player; 4], secret: u8| {
        let hands = order.map(|player| seeded.hand(player));
        let mut game = Game::new(setup, Deal::from_cards(seeded.variant(), &hands, None).unwrap());
        game.double(c, secret).unwrap();
        let in_doubling = game.save();
        let mut game = game.at(0).unwrap();
        [a, b, c, d].into_iter().for_each(|player| game.double(player, 1).unwrap());
        game.play(a, Hand::from_iter([common]), None).unwrap();
        game.play(b, Hand::EMPTY, None).unwrap();
        [in_doubling, game.save()]
    };
    let told = |saved: &str, player: &str| {
        let page = scratch_file("one-player.html", "");
        qipai_review(&[saved, "--player", player, "--html", &page], "").unwrap();
        (qipai_review(&[saved, "--player", player], ""), std::fs::read_to_string(page).unwrap())
    };
    for (one, other) in saves([a, b, c, d], 1).iter().zip(saves([c, b, d, a], 2)) {
        assert!(told(one, "2") == told(&other, "2"));
        assert!(told(one, "all") != told(&other, "all"));
    }
}

#[test]
fn a_save_is_found_however_it_is_given() {
    let saved = FINISHED.trim();
    let expected = qipai_review(&[saved], "");
    assert!(expected.is_ok());
    let in_json = saved.replace('&', "\\u0026").replace('=', "\\u003d");
    for text in [
        format!("\u{feff}{saved}\r\n\r\n"),
        format!("ann bob ddz\n{saved}"),
        format!("{{\"table\":7,\"saved\":\"{saved}\"}}"),
        format!("[:0000000a] (saved={saved})."),
        format!("存档：“{saved}”。"),
        format!("{{\"pad\":\"{}\",\"saved\":\"{in_json}\\n\"}}", "x".repeat(9000)),
        serde_json::to_string(&format!("{{\"saved\":\"{in_json}\"}}")).unwrap(),
        format!("<td>{}</td>", saved.replace('&', "&amp;")),
        format!("<p>{}</p>", saved.replace('&', "&#38;").replace('=', "&#x3D;")),
        format!("<a data-game=\"[&quot;{in_json}&quot;]\">"),
        format!("\"{}\"", saved.replace('&', "\\u0026amp;")),
    ] {
        assert_eq!(qipai_review(&[&text], ""), expected, "{text}");
        assert_eq!(qipai_review(&["-"], &text), expected, "{text}");
        assert_eq!(qipai_review(&[&scratch_file("given.game", &text)], ""), expected, "{text}");
    }
    let utf_16: Vec<u8> =
        format!("\u{feff}{saved}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(qipai_review(&["-"], utf_16), expected);
}

#[test]
fn of_several_games_the_last_is_reviewed_unless_another_is_chosen() {
    let saves = [UNFINISHED, include_str!("../data/saved-game-v1.txt"), FINISHED].map(str::trim);
    let alone = saves.map(|saved| qipai_review(&[saved, "--player=all"], ""));
    let log = format!("{0}\n{0}\n{1}\n{2}\n", saves[0], saves[1], saves[2]);
    for several in [log, serde_json::to_string(&saves).unwrap()] {
        assert_eq!(qipai_review(&["-"], &several), alone[2]);
        for (number, expected) in ["1", "2", "3"].iter().zip(&alone) {
            assert_eq!(&qipai_review(&["-", "--player=all", "--game", number], &several), expected);
        }
    }
}

#[test]
fn a_mistake_is_named() {
    let file = scratch_file("kept.game", FINISHED);
    let two = format!("{FINISHED}{UNFINISHED}");
    let cases: [(&[&str], &str, &str); 11] = [
        (&[UNFINISHED], "", "--player: the game is not over"),
        (&[FINISHED, "--player=4"], "", "--player: give a number from 1 to 3, or all"),
        (&["missing.game"], "", "cannot open missing.game"),
        (&[&FINISHED[..300]], "", "cut short or altered"),
        (&[&two, "--game=3"], "", "--game: the last is number 2"),
        (&["-"], "hello", "standard input: no saved game found"),
        (&["-"], &two[..two.len() - 2], "line 2: the saved game was cut short"),
        (&[&file, "--name", "Ann"], "", "the game has 3 players"),
        (&[&file, "--name", "\u{1b}[2J"], "", "control character"),
        (&[&file, "--html", "missing/page.html"], "", "cannot write missing/page.html"),
        (&[&file, "--html", &file], "", "is the saved game"),
    ];
    for (arguments, input, cause) in cases {
        let error = qipai_review(arguments, input).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(std::fs::read_to_string(file).unwrap(), FINISHED);
}
