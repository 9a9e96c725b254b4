//! The generator against the classifier.

use std::collections::{BTreeSet, HashSet};

use super::*;

/// A lead, or a play of another hand: bombs and each other kind about equally often.
fn something_to_beat(rng: &mut Rng, rules: &Rules) -> Option<Group> {
    let plays = rules.moves(dense_cards(rng, rules, 12, 6), None);
    let kinds = Vec::from_iter(BTreeSet::from_iter(plays.iter().map(|play| play.group.kind)));
    let kind = *kinds.get(rng.below(kinds.len())).filter(|_| rng.chance(0.6))?;
    let of_kind = Vec::from_iter(plays.iter().filter(|play| play.group.kind == kind));
    Some(of_kind[rng.below(of_kind.len())].group)
}

#[test]
fn the_moves_are_the_parts_of_the_hand_that_pass_the_check() {
    let mut rng = Rng::new(4);
    for &variant in &Variant::ALL[1..] {
        let mut kinds = HashSet::new();
        for _ in 0..400 {
            let rules = random_deal_rules(&mut rng, variant);
            let size = 1 + rng.below(rules.deck().most_held().min(24));
            let hand = dense_cards(&mut rng, &rules, size, 8);
            let last = something_to_beat(&mut rng, &rules);
            let check = |cards| rules.check(hand, cards, last).ok().flatten();
            let expected: HashSet<_> = parts(hand).into_iter().filter_map(check).collect();
            let moves = rules.moves(hand, last);
            let context = format!("{hand} on {last:?} under {rules:?}");
            assert_eq!(HashSet::from_iter(moves.iter().copied()), expected, "{context}");
            assert_eq!(moves.len(), expected.len(), "{context}");
            assert!(moves.is_sorted_by_key(|play| play.group.bomb_order()), "{context}");
            kinds.extend(moves.iter().map(|play| play.group.kind));
        }
        assert!(Rules::of(variant).kinds().all(|kind| kinds.contains(&kind)), "{kinds:?}");
    }
}

#[test]
fn the_moves_of_one_reading_spend_the_fewest_wild_cards_first() {
    let rules = rules_of("double_wild", "79");
    let moves = rules.moves(letters("44779K"), rules.classify(letters("33")));
    let listed: Vec<_> = moves.iter().map(ToString::to_string).collect();
    assert_eq!(listed[..7], ["44", "47", "49", "77", "79", "7K", "9K"]);
}
