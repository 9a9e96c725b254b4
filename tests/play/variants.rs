//! `--variant`, in `qipai play` and in the other commands that take it.

use std::io::Write;
use std::process::{Command, Stdio};

use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::referee::{Deal, Game, Question, Setup, Shuffle};
use qipai::doudizhu::robot::{Options, Robot};
use qipai::doudizhu::rules::{Play, Rules, Variant};
use qipai::doudizhu::trick::{Handicap, Opening};
use qipai::named::Named;
use qipai::rng::Rng;

use crate::session::transcript;

/// The person is the landlord, and holds 333 and the wild 5.
const WILD_LEAD: &str = "--variant wild --bidding none --seed 3";

/// What any command prints for `input`, or its error.
fn qipai(args: &str, input: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_qipai"));
    command.args(args.split(' ')).env("LC_ALL", "C").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that refuses its options may close the pipe first.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn assert_has(text: &str, parts: &[&str]) {
    let text = text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in {text}"));
}

#[test]
fn a_person_who_takes_every_hint_finishes_a_deal_of_each_variant_in_each_language() {
    let answers = "c\nh\n\n".repeat(150);
    for (variant, english, chinese) in [
        ("wild", "\nWild: ", "\n癞子："),
        ("double_wild", "with two wild ranks", "，地癞子："),
        ("two_players", "The peasant goes out with ", "张即获胜"),
        ("four_players", "North, likely", "对家（估计）"),
    ] {
        for (language, ending) in [("en", [english, "The stake is "]), ("zh", [chinese, "复盘："])]
        {
            let args = format!("--variant {variant} --language {language} --seed 1 --doubling");
            let text = transcript(&args, &answers);
            assert_has(&text, &ending);
            assert!(!text.contains("Not allowed"), "{text}");
        }
    }
}

#[test]
fn cards_with_several_readings_are_played_as_the_person_chooses() {
    let text = transcript(WILD_LEAD, "3335\n9\nn\n3335\n2\n");
    assert_has(
        &text,
        &[
            "Wild: 5\nYour cards: 333 4444 66 7 888 99 T KK 2 5*\n",
            "1 3335=3333 soft bomb\n 2 3335 trio with a single\nAs which? 1 to 2",
        ],
    );
    assert_eq!(text.matches("As which?").count(), 3);
    assert_has(&text, &["You (landlord) 3335 16 left\n"]);

    let bomb = "You (landlord) 3335=3333 16 left, soft bomb!";
    for answers in ["3335\n\n", "3335=3333\n", "333 5*＝3333\n"] {
        assert_has(&transcript(WILD_LEAD, answers), &[bomb]);
    }
    assert_has(&transcript(WILD_LEAD, "3335=2222\n"), &["those cards do not make a play"]);
    let chinese = transcript(&format!("{WILD_LEAD} --language zh"), "3335\n一\n");
    assert_has(&chinese, &["请选择牌型 1 到 2", "剩 16 张 软炸！"]);
}

#[test]
fn four_players_type_the_cards_of_two_decks_and_do_not_see_the_bottom() {
    let text =
        transcript("--variant four_players --bidding none --seed 0", "33333333\n333333333\n");
    assert_has(&text, &["does not hold those cards", "two decks have 8"]);
    let text = transcript("--variant four_players --bidding none --seed 1", "help\n");
    assert_has(&text, &["the bottom cards are hidden", "the rocket (BBRR)"]);
}

#[test]
fn what_a_variant_lacks_is_refused_by_name() {
    for (args, cause) in [
        ("play --variant wild --level classic", "classic plays only the standard game"),
        ("bot --variant two_players --level classic", "classic plays only the standard game"),
        (
            "play --variant wild --rules chain_bombs",
            "chain_bombs is not a rule of the variant wild",
        ),
        ("play --variant wild --rules rocket_limit=4", "no effect without long_bombs"),
        ("bot --variant four_players --rules no_four_two", "no_four_two is not a rule"),
        ("play --bidding none --must-bid", "must_bid: has no effect without bidding"),
        ("play --rules bomb_limit", "bomb_limit is not a rule of the variant standard"),
        ("play --variant two_players --bidding points", "cannot bid points"),
        ("play --variant wild --weights tests/data/small-v2.weights", "for the variant standard"),
        ("solve --variant wild 33 44", "the solver knows only the standard game"),
    ] {
        assert_has(&qipai(args, "").unwrap_err(), &[cause]);
    }
    for (variant, line, cause) in [
        ("wild", "0 3 -", "line 1: wild: the variant wild needs the deal's wild ranks"),
        ("wild", "wild=7 wild=8 0 3 -", "wild: given twice"),
        ("two_players", "out_at=１ out_at＝1 0 5 -", "out_at: given twice"),
        ("four_players --rules bomb_limit", "bombs_left=1 0 3 -", "the landlord has no limit"),
        ("wild", "wild=78 0 3 -", "one wild rank"),
        ("wild", "wild=7 1 3 - 3337=4444", "history[1]: 3337 cannot be played as 4444"),
        ("wild", "out_at=1 0 3 -", "\"out_at\" is no setting"),
        ("two_players", "0 5 -", "out_at: two players need"),
        ("two_players", "out_at=5 0 5 -", "out_at: must be 0 to 4"),
        ("two_players", "out_at=1 2 5 -", "seat: must be 0 or 1"),
    ] {
        assert_has(&qipai(&format!("bot --variant {variant}"), line).unwrap_err(), &[cause]);
    }
}

/// A game of robots, with each position as a line for `qipai bot`, and each move as its answer.
fn game_with_lines(rules: Rules) -> (Game, String, Vec<String>) {
    let setup = Setup { force_landlord: true, ..Setup::usual(rules) };
    let mut game =
        Game::new(setup, Deal::random_in(rules.variant(), &mut Rng::new(2), Shuffle::Fair));
    let (mut lines, mut moves) = (String::new(), Vec::new());
    while let Some(player) = game.turn() {
        let question = game.question(player).unwrap();
        let Question::Play { view, .. } = question else {
            game.act(player, Robot::default().act(&question, &Options::default())).unwrap();
            continue;
        };
        let (rules, table) = (view.rules(), view.table());
        match (rules.variant(), table.handicap.bombs_left(view.seat())) {
            (Variant::TwoPlayers, _) => lines += &format!("out_at={} ", table.handicap.out_at),
            (Variant::FourPlayers, left) => {
                lines.extend(left.map(|left| format!("bombs_left={left} ")))
            }
            _ => lines += &format!("wild={} ", Hand::each(rules.wild(), 1)),
        }
        let (seat, hand) = (moves.len() % rules.deck().player_count(), view.hand());
        lines += &format!("{seat} {hand} {:-<1} {}\n", table.bottom, moves.join(" "));

        // The protocol carries no bids and no other seat's limit on bombs, so the robot is not told them.
        let mut handicap = Handicap::NONE;
        handicap.out_at = table.handicap.out_at;
        if let Some(left) = table.handicap.bombs_left(view.seat()) {
            handicap.limit_bombs(view.seat(), left);
        }
        let untold = view.clone().with_opening(Opening::usual_in(rules.variant())).unwrap();
        let untold = untold.with_handicap(handicap).unwrap();
        let play = Robot::default().choose(&untold, &Options::default());
        moves.push(match play {
            None => "pass".into(),
            Some(Play { cards, .. }) if cards.only(rules.wild()).is_empty() => cards.to_string(),
            Some(Play { cards, group }) => format!("{cards}={}", rules.face(cards, group).unwrap()),
        });
        game.act(player, play.into()).unwrap();
    }
    (game, lines, moves)
}

#[test]
fn bot_answers_as_the_library_does_and_review_tells_the_whole_game() {
    for (variant, switches, told) in [
        (Variant::Wild, "long_bombs", "\n Wild: "),
        (Variant::DoubleWild, "tournament", " and "),
        (Variant::TwoPlayers, "tournament", "The peasant goes out with "),
        (Variant::FourPlayers, "bomb_limit", "Player 4"),
    ] {
        let (game, lines, moves) = game_with_lines(Rules::read(variant, switches).unwrap());
        let args = format!("bot --variant {} --rules {switches}", variant.name());
        assert_eq!(qipai(&args, &lines).unwrap().lines().collect::<Vec<_>>(), moves);

        let review = qipai("review -", &game.save()).unwrap();
        assert_has(&review, &[told]);
        let is_judged =
            |line: &&str| line.trim().starts_with(char::is_numeric) && line.contains('%');
        assert_eq!(review.lines().filter(is_judged).count(), moves.len(), "{review}");
        let with_stand_ins = review.lines().filter(|line| line.contains('='));
        assert_eq!(with_stand_ins.count() > 0, variant.wild_count() > 0, "{review}");
    }
}
