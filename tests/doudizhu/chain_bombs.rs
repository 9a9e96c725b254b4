use std::collections::HashSet;

use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::classic;
use qipai::doudizhu::hints::hints;
use qipai::doudizhu::rules::{Group, IllegalPlay, Kind, Play, Rules, Switch};
use qipai::rng::Rng;

use crate::common::{cards, chained_hand, random_group, random_rules, rows, rules};

fn chained() -> Rules {
    rules("chain_bombs")
}

fn group(text: &str) -> Option<Group> {
    chained().classify(cards(text))
}

#[test]
fn the_listed_cases_hold() {
    let rows = rows("chain-bombs.tsv");
    assert_eq!(rows.len(), 19);
    for row in rows {
        let (hand, last) = (cards(&row[1]), group(&row[2]));
        let answer = match row[0].as_str() {
            "count" => chained().moves(hand, last).len().to_string(),
            _ if chained().check(hand, hand, last).is_ok() => "yes".into(),
            _ => "no".into(),
        };
        assert_eq!(answer, row[3], "{row:?}");
    }
}

#[test]
fn the_switch_adds_38_plays_with_one_reading_each() {
    let plays = chained().moves(Hand::DECK, None);
    assert_eq!(plays.iter().map(|play| play.cards).collect::<HashSet<_>>().len(), 27_471 + 38);
    for play in plays {
        assert_eq!(chained().readings(play.cards)[..], [play.group]);
    }
}

#[test]
fn bombs_come_last_and_each_beats_just_those_before_it() {
    let plays = chained().moves(Hand::DECK, None);
    let bombs = plays.iter().map(|play| play.group).skip_while(|group| !group.kind.is_bomb());
    let bombs: Vec<Group> = bombs.collect();
    assert_eq!(bombs.len(), 13 + 1 + 38);
    for (at, &bomb) in bombs.iter().enumerate() {
        let answers = chained().moves(Hand::DECK, Some(bomb));
        assert_eq!(answers.iter().map(|play| play.group).collect::<Vec<_>>(), bombs[at + 1..]);
        for (other_at, other) in bombs.iter().enumerate() {
            assert_eq!(other.beats(bomb), other_at > at, "{other:?} on {bomb:?}");
        }
    }
}

#[test]
fn a_chain_bomb_is_the_first_reading_but_another_may_be_declared() {
    let (loose, fours) = (chained().loosened(), cards("55556666"));
    let readings = loose.readings(fours);
    let kinds: Vec<Kind> = readings.iter().map(|group| group.kind).collect();
    assert_eq!(kinds, [Kind::ChainBomb, Kind::PlaneSingles, Kind::FourPairs, Kind::FourPairs]);
    let played_as = |declared| {
        let play = loose.check_declared(fours, fours, declared, group("33344478"));
        play.map(|play| play.unwrap().group.kind)
    };
    assert_eq!(played_as(None), Ok(Kind::ChainBomb));
    assert_eq!(played_as(Some(readings[1])), Ok(Kind::PlaneSingles));
    assert_eq!(played_as(Some(readings[2])), Err(IllegalPlay::DifferentShape));
}

#[test]
fn a_chain_bomb_is_worth_its_bombs() {
    for chain in chained().chain_bombs(Hand::DECK) {
        let bombs = chain.ranks().map(|rank| Group::of(Kind::Bomb, rank, 1));
        assert_eq!(chain.value(), bombs.map(Group::value).sum::<i32>());
    }
}

#[test]
fn hints_end_with_the_chain_bombs() {
    let plays = hints(&chained(), cards("333344445555BR"), group("2"));
    let plays: Vec<String> = plays.iter().map(ToString::to_string).collect();
    assert_eq!(plays[2..], ["3333", "4444", "5555", "BR", "33334444", "44445555", "333344445555"]);
}

#[test]
fn classic_spends_one_only_where_no_bomb_would_do() {
    for (last, reply) in [
        ("3333", "5555"),
        ("2222", "55556666"),
        ("BR", "55556666"),
        ("KKKKAAAA", "555566667777"),
        ("8888 9999 TTTT", "pass"),
    ] {
        let play = classic::choose(&chained(), cards("555566667777Q"), group(last));
        assert_eq!(Play::cards_of(play), cards(reply), "on {last}");
    }

    let mut rng = Rng::new(11);
    for round in 0..500 {
        let rules = random_rules(&mut rng).with(Switch::ChainBombs);
        let hand = chained_hand(&mut rng, Hand::DECK, 8 + round % 13);
        let last = rng.chance(0.8).then(|| random_group(&mut rng));
        let play = classic::choose(&rules, hand, last);
        assert_eq!(rules.check(hand, Play::cards_of(play), last), Ok(play));
        if play.is_some_and(|play| play.group.kind == Kind::ChainBomb && play.cards != hand) {
            assert!(last.is_some_and(|last| last.kind.is_bomb()), "{hand} on {last:?}");
        }
    }
}
