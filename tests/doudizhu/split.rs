use std::collections::HashMap;

use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::rules::{Kind, Rules, Switch};
use qipai::doudizhu::split::{By, split};
use qipai::named::Named;
use qipai::rng::Rng;

use crate::common::{cards, chained_hand, dense_hand, draw, random_rules, rules};

/// The objective of a split with this value and number of plays, tie-break included.
fn merit(by: By, (value, plays): (i32, i32)) -> (i32, i32) {
    match by {
        By::Score => (value - 7 * plays, -plays),
        By::Plays => (-plays, value),
    }
}

/// The value and number of plays of the best way to lead the hand out, in any order.
fn brute_force(
    rules: &Rules,
    hand: Hand,
    by: By,
    known: &mut HashMap<Hand, (i32, i32)>,
) -> (i32, i32) {
    if let Some(&best) = known.get(&hand) {
        return best;
    }
    let totals = rules.moves(hand, None).into_iter().map(|play| {
        let (value, plays) = brute_force(rules, hand - play.cards, by, known);
        (value + play.group.value(), plays + 1)
    });
    let best = totals.max_by_key(|&total| merit(by, total)).unwrap_or((0, 0));
    known.insert(hand, best);
    best
}

fn assert_best(rules: &Rules, hand: Hand, by: By) {
    let split = split(rules, hand, by);
    let context = format!("{hand} by {by:?} under {rules:?}: {split:?}");
    let (mut left, mut value) = (hand, 0);
    for play in &split.plays {
        value += rules.check(left, play.cards, None).expect(&context).unwrap().group.value();
        left -= play.cards;
    }
    let plays = split.plays.len() as i32;
    assert_eq!(
        (left, split.value, split.score),
        (Hand::EMPTY, value, value - 7 * plays),
        "{context}"
    );
    assert_eq!((value, plays), brute_force(rules, hand, by, &mut HashMap::new()), "{context}");
}

#[test]
fn matches_brute_force_under_random_switches() {
    let mut rng = Rng::new(1);
    for round in 0..1500 {
        let size = if round % 25 == 0 { 20 } else { rng.below(16) };
        let hand = if round % 50 == 0 {
            draw(&mut rng, Hand::DECK, size)
        } else {
            dense_hand(&mut rng, size)
        };
        assert_best(&random_rules(&mut rng), hand, By::ALL[rng.below(2)]);
    }
}

#[test]
fn matches_brute_force_where_the_cheapest_kickers_are_forbidden() {
    let hands = "333444BR 3333BR 33334444 3334445555 33334445 33344455 333444555666J 33344455566 \
                 3334445556668888 33335555777799992222 333444555666777888BR 333555777999JJJKKKBR";
    for hand in hands.split_whitespace() {
        let names = Switch::by_name().map(|(name, _)| name).chain(["tournament", "douzero"]);
        for name in names.filter(|name| !["long_bombs", "bomb_limit"].contains(name)) {
            By::ALL.iter().copied().for_each(|by| assert_best(&rules(name), cards(hand), by));
        }
    }
}

#[test]
fn matches_brute_force_with_chain_bombs() {
    let mut rng = Rng::new(12);
    for round in 0..200 {
        let hand = chained_hand(&mut rng, Hand::DECK, 8 + round % 13);
        assert_best(&random_rules(&mut rng).with(Switch::ChainBombs), hand, By::ALL[round % 2]);
    }
}

#[test]
fn finds_what_the_classic_recursion_misses() {
    assert_eq!(split(&Rules::TOURNAMENT, cards("345677789TQKKAA2R"), By::Score).score, -30);
}

#[test]
fn keeps_the_one_bare_trio_for_last() {
    let strict = rules("bare_trio_last_only,no_trio_single,no_trio_pair");
    let plays = split(&strict, cards("KKK222R"), By::Plays).plays;
    let kinds: Vec<Kind> = plays.iter().map(|play| play.group.kind).collect();
    assert_eq!(kinds.iter().position(|&kind| kind == Kind::Trio), Some(3), "{plays:?}");
}
