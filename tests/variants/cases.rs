//! Worked cases.

use qipai::doudizhu::rules::{Grade, IllegalPlay, RulesError};

use super::*;

/// The readings of `cards`, or the one of `cards=face`.
fn readings(rules: &Rules, text: &str) -> Vec<Group> {
    match text.split_once('=') {
        Some((cards, face)) => Vec::from_iter(rules.reading_as(letters(cards), letters(face))),
        None => rules.readings(letters(text)).to_vec(),
    }
}

#[test]
fn every_recorded_case_holds() {
    let rows = common::rows("variants.tsv");
    assert_eq!(rows.len(), 295);
    for row in rows {
        let [variant, wild, question, cards, last, answer, _] = &row[..] else { panic!("{row:?}") };
        let rules = rules_of(variant, wild);
        let last = (last != "-").then(|| {
            let [only] = readings(&rules, last)[..] else { panic!("{row:?}") };
            only
        });
        let found = if question == "count" {
            rules.moves(letters(cards), last).len().to_string()
        } else {
            let held = letters(cards.split('=').next().unwrap());
            let is_legal = |group| rules.check_declared(held, held, Some(group), last).is_ok();
            if readings(&rules, cards).into_iter().any(is_legal) { "yes" } else { "no" }.into()
        };
        assert_eq!(&found, answer, "{row:?}");
    }
}

#[test]
fn an_undeclared_lead_is_a_bomb_and_an_undeclared_reply_only_if_it_must_be() {
    let rules = rules_of("wild", "7");
    let face_on = |cards: &str, last: &str| {
        let (cards, last) = (letters(cards), readings(&rules, last).first().copied());
        let play = rules.check(cards, cards, last)?.unwrap();
        Ok(rules.face(cards, play.group).unwrap().to_string())
    };
    assert_eq!(face_on("7888", ""), Ok("8888".into()));
    assert_eq!(face_on("7888", "3334"), Ok("7888".into()));
    assert_eq!(face_on("7888", "9993"), Ok("8888".into()));
    assert_eq!(face_on("7888", "3333"), Err(IllegalPlay::TooLow));
    assert_eq!(face_on("789TJ", ""), Ok("89TJQ".into()));
    assert_eq!(face_on("7773", "AAA4"), Ok("3222".into()));
    assert_eq!(face_on("77", "88"), Err(IllegalPlay::TooLow));
}

#[test]
fn bombs_compare_by_size_then_grade_then_rank() {
    let ascending = |rules: Rules, bombs: &str| {
        let bombs: Vec<_> = bombs.split(' ').map(|bomb| readings(&rules, bomb)[0]).collect();
        for (at, bomb) in bombs.iter().enumerate() {
            let beaten: Vec<_> = bombs.iter().filter(|&&other| bomb.beats(other)).collect();
            assert_eq!(beaten, Vec::from_iter(&bombs[..at]), "{bomb:?} under {rules}");
        }
    };
    let up_to_four = "3337 2279 3333 2222 7799 7777 9999";
    let longer = "33337 22227 77779 333377 333377779999";
    ascending(rules_of("double_wild", "79"), &format!("{up_to_four} {longer} BR"));
    ascending(rules_of("double_wild,rocket_limit=4", "79"), &format!("{up_to_four} BR {longer}"));
    ascending(rules_of("four_players", ""), "3333 2222 33333 2222222 33333333 BBRR");
    ascending(rules_of("four_players,rocket_limit=7", ""), "2222222 BBRR 33333333 44444444");

    let grade = |cards| readings(&rules_of("double_wild", "79"), cards)[0].grade();
    let grades = [Grade::Soft, Grade::Hard, Grade::Mixed, Grade::Pure].map(Some);
    assert_eq!(["3379", "3333", "7779", "7777"].map(grade), grades);
}

#[test]
fn a_variant_takes_its_own_switches_and_no_others() {
    for (switch, owners) in [
        ("chain_bombs", &[Variant::Standard, Variant::TwoPlayers][..]),
        ("long_bombs", &[Variant::Wild]),
        ("bomb_limit", &[Variant::FourPlayers]),
        ("rocket_limit=7", &[Variant::Wild, Variant::DoubleWild, Variant::FourPlayers]),
    ] {
        for &variant in Variant::ALL {
            let read = Rules::read(variant, switch);
            assert_eq!(read.is_ok(), owners.contains(&variant), "{switch} in {variant}");
            assert!(read.iter().all(|rules| Rules::read(variant, &rules.to_string()) == read));
        }
    }
    for limit in ["3", "13", "", "x", "256"] {
        let read = Rules::read(Variant::Wild, &format!("rocket_limit={limit}"));
        assert_eq!(read, Err(RulesError::RocketLimit));
    }
    let variant = Variant::DoubleWild;
    for wild in ["77", "7B", "789"] {
        assert_eq!(Rules::of(variant).with_wild(letters(wild)), Err(RulesError::Wild { variant }));
    }
}
