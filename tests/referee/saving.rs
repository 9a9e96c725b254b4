use qipai::doudizhu::cards::Rank;
use qipai::doudizhu::referee::{LoadError, Refusal};
use qipai::doudizhu::rules::{self, Group, Kind};

use super::*;

const VERSION_1: &str = include_str!("../data/saved-game-v1.txt");

/// A game in mid-play that uses every part of the format.
fn game_of_the_fixture() -> Game {
    let rules = Rules::DOUZERO;
    let setup =
        Setup { rules, bidding: Bidding::Rob, doubling: true, first: P3, ..Setup::default() };
    let hands = ["33344455566677TJQ", "3456778888999TTJQ", "9TJJQQKKKKAAAA222"];
    let mut game = game_after(setup, deal(hands), "y y n n  y n y");
    let lower_reading = Group::new(Kind::PlaneSingles, Rank::from_letter('5').unwrap(), 3);
    game.play(P1, hand("333444555666"), lower_reading).unwrap();
    act(&mut game, "8888 - BR -");
    game
}

/// `saved` with one change and a checksum to match.
fn forged(from: &str, to: &str) -> String {
    let body = VERSION_1.rsplit_once(':').unwrap().0;
    assert!(body.contains(from));
    let body = body.replacen(from, to, 1);
    format!("{body}:{:08x}", crc32fast::hash(body.as_bytes()))
}

#[test]
fn version_1_stays_readable() {
    let game = game_of_the_fixture();
    assert_eq!(game.save(), VERSION_1.trim());
    assert_eq!(Game::load(VERSION_1), Ok(game));
}

#[test]
fn every_cut_and_every_changed_byte_is_an_error() {
    let saved = VERSION_1.trim();
    for at in 0..saved.len() {
        assert!(Game::load(&saved[..at]).is_err(), "cut at {at}");
        for letter in (' '..='~').filter(|&letter| !saved[at..].starts_with(letter)) {
            let altered = format!("{}{letter}{}", &saved[..at], &saved[at + 1..]);
            assert!(Game::load(&altered).is_err(), "{altered}");
        }
    }
}

#[test]
fn each_fault_is_named() {
    let pass_on_lead = Refusal::Play(rules::IllegalPlay::MustLead);
    for (saved, error) in [
        ("".into(), LoadError::Foreign),
        ("ddz1:".repeat(1000), LoadError::Foreign),
        (VERSION_1.replace("ddz1", "ddz2"), LoadError::Version(2)),
        (VERSION_1[..60].into(), LoadError::Checksum),
        (forged(":rob", ""), LoadError::Malformed("layout")),
        (forged("rob:3", "rob:4"), LoadError::Malformed("setup")),
        (forged("ABC", "ABD"), LoadError::Malformed("deal")),
        (forged("plane_singles", "boat"), LoadError::Malformed("action")),
        (forged("01.-", "01.-.-.-"), LoadError::Illegal(14, pass_on_lead)),
        (forged(".01.", ".y."), LoadError::Illegal(11, rules::IllegalPlay::NotHeld.into())),
    ] {
        assert_eq!(Game::load(&saved), Err(error), "{saved}");
    }
}

#[test]
fn a_forgery_with_a_good_checksum_is_an_error_or_a_legal_game() {
    let body = VERSION_1.rsplit_once(':').unwrap().0;
    let (mut legal, mut refused) = (0, 0);
    for at in 0..body.len() {
        for text in ["", "0", "1", "9", "A", "z", ".", "-", ":", "王"] {
            match Game::load(&forged(body, &format!("{}{text}{}", &body[..at], &body[at + 1..]))) {
                Ok(game) => {
                    assert_eq!(Game::load(&game.save()), Ok(game));
                    legal += 1;
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!(legal > 0 && refused > legal);
}
