use qipai::doudizhu::cards::Rank;
use qipai::doudizhu::referee::LoadError;
use qipai::doudizhu::rules::{self, Group, Kind};

use super::*;

const VERSION_1: &str = include_str!("../data/saved-game-v1.txt");
const VERSION_2: &str = include_str!("../data/saved-game-v2.txt");
const VERSION_3: &str = include_str!("../data/saved-game-v3.txt");
const UNKNOWN_BOTTOM: &str = include_str!("../data/saved-game-unknown-bottom.txt");

/// A game in mid-play that uses every part of the format.
fn game_of_the_fixture() -> Game {
    let rules = Rules::DOUZERO;
    let setup = Setup {
        rules,
        bidding: Bidding::Rob,
        doubling: Some(Doubling::default()),
        first: P3,
        ..Setup::default()
    };
    let hands = ["33344455566677TJQ", "3456778888999TTJQ", "9TJJQQKKKKAAAA222"];
    let mut game = game_after(setup, deal(hands), "y y n n  y n y");
    let lower_reading = Group::new(Kind::PlaneSingles, Rank::from_letter('5').unwrap(), 3);
    game.play(P1, hand("333444555666"), lower_reading).unwrap();
    act(&mut game, "8888 - BR -");
    game
}

/// The same for version 2.
fn game_of_the_second_fixture() -> Game {
    let setup = Setup {
        rules: Rules::DOUZERO.with(Switch::ChainBombs),
        bidding: Bidding::Rob,
        must_bid: true,
        first: P2,
        force_landlord: true,
        doubling: Some(Doubling {
            factors: DoubleFactors::new(&[2, 4]),
            together: true,
            redouble: true,
            ..Doubling::default()
        }),
        showing: true,
        anyone_shows: false,
        shown: [false, false, true, false],
        scoring: Scoring {
            base: 10,
            cap: Some(4096),
            bomb_cap: Some(3),
            bomb: 4,
            bottom: BottomBonus::USUAL,
            ..Scoring::USUAL
        },
        purses: [
            Purse { loss: Some(500), win: None },
            Purse::default(),
            Purse { loss: Some(300), win: Some(1000) },
            Purse::default(),
        ],
    };
    let mut game = game_after(
        setup,
        deal(["33344455566677TJQ", "3456778888999TTJQ", "9TJJQQKKKKAAAA222"]),
        "y y n n",
    );
    game.double(P3, 4).unwrap();
    game.auto(P2, Action::Double(1)).unwrap();
    game.act(P1, Action::Show).unwrap();
    game.double(P1, 2).unwrap();
    let lower_reading = Group::new(Kind::PlaneSingles, Rank::from_letter('5').unwrap(), 3);
    game.play(P1, hand("333444555666"), lower_reading).unwrap();
    game.auto(P2, Action::from(None)).unwrap();
    act(&mut game, "KKKKAAAA -");
    game
}

/// The same for what version 3 adds to a whole deal.
fn game_of_the_third_fixture() -> Game {
    let doubling = Doubling {
        redouble: true,
        only_doublers: true,
        before_bottom: true,
        ..Doubling::default()
    };
    let setup =
        Setup { doubling: Some(doubling), showing: true, anyone_shows: true, ..Setup::default() };
    let hands = ["33344455566677TJQ", "3456778888999TTJQ", "9TJJQQKKKKAAAA222"];
    let mut game = Game::new(setup, deal(hands).with_shuffle(Shuffle::of_degree(0.25)));
    game.act(P3, Action::Show).unwrap();
    act(&mut game, "3  y n y  BR -");
    game
}

/// The first fixture with one change and a checksum to match.
fn forged(from: &str, to: &str) -> String {
    forged_from(VERSION_1, from, to)
}

pub fn forged_from(saved: &str, from: &str, to: &str) -> String {
    let body = saved.rsplit_once(':').unwrap().0;
    assert!(body.contains(from));
    let body = body.replacen(from, to, 1);
    format!("{body}:{:08x}", crc32fast::hash(body.as_bytes()))
}

#[test]
fn version_1_stays_readable() {
    assert_eq!(Game::load(VERSION_1), Ok(game_of_the_fixture()));
}

#[test]
fn version_2_stays_readable() {
    let game = game_of_the_second_fixture();
    assert_eq!(game.save(), VERSION_2.trim());
    assert_eq!(Game::load(VERSION_2), Ok(game));
    for (from, to, part) in [
        ("must_bid", "may_bid", "setup"),
        ("factors=2-4", "factors=2-2", "setup"),
        ("shown=3", "shown=4", "setup"),
        ("shown=3", "shown=3-3", "setup"),
        ("bomb=4", "bomb=0", "scoring"),
        ("base=10", "base=18446744073709551615", "scoring"),
        ("trio=4", "trio=1000001", "scoring"),
        ("double=3-4", "double=3", "action"),
    ] {
        assert_eq!(Game::load(&forged_from(VERSION_2, from, to)), Err(LoadError::Malformed(part)));
    }
}

#[test]
fn version_3_stays_readable() {
    let game = game_of_the_third_fixture();
    assert_eq!(game.save(), VERSION_3.trim());
    assert_eq!(Game::load(VERSION_3), Ok(game));
    for (from, to, part) in [
        ("ddz3", "ddz2", "layout"),
        ("shuffle=0.25", "shuffle=1.5", "deal"),
        ("shuffle=0.25", "shuffle=NaN", "deal"),
        ("shuffle=0.25", "puzzle=true", "deal"),
        ("anyone_shows", "nobody_shows", "setup"),
        ("&redouble=true", "", "setup"),
        ("&doubling=true&redouble=true", "", "setup"),
        ("&showing=true", "", "setup"),
    ] {
        assert_eq!(
            Game::load(&forged_from(VERSION_3, from, to)),
            Err(LoadError::Malformed(part)),
            "{to}"
        );
    }
}

#[test]
fn an_unknown_bottom_stays_readable() {
    let hands = ["3456778888999TTJQ", "33344455566677TJQ2BR", "9TJJQQKKKKAAAA222"];
    let setup = Setup { bidding: Bidding::None, first: P2, ..Setup::default() };
    let game = game_after(setup, deal(hands), "333444 - - BR -");
    assert_eq!(game.save(), UNKNOWN_BOTTOM.trim());
    assert_eq!(Game::load(UNKNOWN_BOTTOM), Ok(game));
    for (from, to) in [("first=2", "first=1"), ("bidding=none", "bidding=rob"), ("low=1", "low=2")]
    {
        let forged = forged_from(UNKNOWN_BOTTOM, from, to);
        assert_eq!(Game::load(&forged), Err(LoadError::Malformed("deal")));
    }
    assert_eq!(Game::load(&forged("ABC", "z01ABC")), Err(LoadError::Malformed("deal")));
    try_forgeries_of(UNKNOWN_BOTTOM);
}

/// Rooms once took options that have no effect, and their games are still stored.
#[test]
fn a_game_with_idle_options_stays_readable() {
    for saved in include_str!("../data/saved-games-with-idle-options.txt").lines() {
        let game = Game::load(saved).unwrap();
        let setup = *game.setup();
        assert!(setup.in_effect().is_err() || setup.rules != setup.rules.without_idle(), "{saved}");
        assert_eq!(game.save(), saved);
    }
}

/// Any fields of the fullest header are taken out, and none of the others may go with them.
#[test]
fn no_field_is_loaded_and_then_dropped() {
    let header = VERSION_2.split(':').nth(1).unwrap();
    let fields: Vec<_> = header.split('&').collect();
    let unplayed = format!("{}::", VERSION_2.rsplitn(3, ':').last().unwrap());
    let mut loaded = 0;
    for absent in 0..1 << fields.len() {
        let kept = (0..fields.len()).filter(|at| absent >> at & 1 == 0).map(|at| fields[at]);
        let kept: Vec<_> = kept.collect();
        if let Ok(game) = Game::load(&forged_from(&unplayed, header, &kept.join("&"))) {
            let again = game.save();
            assert!(kept.iter().all(|field| again.contains(field)), "{kept:?} became {again}");
            loaded += 1;
        }
    }
    assert!(loaded > 1000);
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
        (VERSION_1.replace("ddz1", "ddz4"), LoadError::Version(4)),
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
    for saved in [VERSION_1, VERSION_2, VERSION_3] {
        try_forgeries_of(saved);
    }
}

pub fn try_forgeries_of(saved: &str) {
    let body = saved.rsplit_once(':').unwrap().0;
    let (mut legal, mut refused) = (0, 0);
    for at in 0..body.len() {
        for text in ["", "0", "1", "9", "A", "z", ".", "-", ":", "王"] {
            match Game::load(&forged_from(
                saved,
                body,
                &format!("{}{text}{}", &body[..at], &body[at + 1..]),
            )) {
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
