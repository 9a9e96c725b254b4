//! The classifier against slow and obvious ones.

use std::collections::{BTreeMap, BTreeSet};

use qipai::doudizhu::rules::Readings;

use super::*;

/// The kind, the top rank and the length.
type Reading = (Kind, Rank, u8);

fn reading(group: Group) -> Reading {
    (group.kind, group.rank, group.length)
}

/// Every choice of `count` stand-ins, from `lowest` up.
fn stand_ins(count: usize, lowest: usize) -> Vec<Hand> {
    if count == 0 {
        return vec![Hand::EMPTY];
    }
    let starting_with = |index| {
        let first = Hand::of(Rank::from_index(index).unwrap(), 1);
        stand_ins(count - 1, index).into_iter().map(move |rest| first + rest)
    };
    (lowest..=Rank::TWO.index()).flat_map(starting_with).collect()
}

/// Turns the wild cards every way, and reads each face by the standard game's rules.
fn by_substitution(rules: &Rules, cards: Hand) -> BTreeMap<Reading, Vec<Hand>> {
    let standard = Rules::TOURNAMENT.with(rules.switches() - Switch::LongBombs);
    let longest_bomb = match rules.variant() {
        Variant::DoubleWild => 12,
        _ if rules.has(Switch::LongBombs) => 8,
        _ => 4,
    };
    let wilds = cards.only(rules.wild());
    let faces = match wilds.ranks().highest() {
        Some(highest) if wilds == cards => vec![cards, Hand::of(highest, cards.len() as u8)],
        _ => stand_ins(wilds.len(), 0).into_iter().map(|turned| cards - wilds + turned).collect(),
    };
    let mut found = BTreeMap::<_, Vec<_>>::new();
    for face in faces {
        let readings = match Vec::from_iter(face.ranks())[..] {
            _ if Hand::DECK.contains(face) => {
                standard.readings(face).into_iter().map(reading).collect()
            }
            [rank] if face.len() <= longest_bomb => vec![(Kind::Bomb, rank, 1)],
            _ => Vec::new(),
        };
        readings.into_iter().for_each(|each| found.entry(each).or_default().push(face));
    }
    found
}

/// A play of the loosest standard rules in which wild cards replace some others, or any cards.
fn nearly_a_play(rng: &mut Rng, rules: &Rules, most_wilds: usize) -> Hand {
    let size = 1 + rng.below(20);
    let hand = dense_cards(rng, &Rules::TOURNAMENT, 20, 0);
    let mut plays = Rules::TOURNAMENT.loosened().moves(hand, None);
    let kind = plays.get(rng.below(plays.len())).map(|play| play.group.kind);
    plays.retain(|play| Some(play.group.kind) >= kind);
    let Some(play) = plays.get(rng.below(plays.len())).filter(|_| rng.chance(0.7)) else {
        return dense_cards(rng, rules, size, most_wilds);
    };
    let (naturals, _) = rules.naturals_and_wilds(play.cards);
    let count = rng.below(most_wilds.min(play.cards.len()) + 1);
    let wilds = draw(rng, Hand::DECK.only(rules.wild()), count);
    wilds + draw(rng, naturals, play.cards.len() - wilds.len())
}

#[test]
fn wild_readings_are_those_that_substitution_finds() {
    let mut rng = Rng::new(1);
    let (mut kinds, mut ambiguous) = (BTreeSet::new(), 0);
    for round in 0..8000 {
        let rules = random_deal_rules(&mut rng, WITH_WILD_CARDS[round % 2]);
        let cards = nearly_a_play(&mut rng, &rules, if round % 100 == 1 { 8 } else { 4 });
        let (found, expected) = (rules.readings(cards), by_substitution(&rules, cards));
        let mut sorted: Vec<_> = found.iter().copied().map(reading).collect();
        sorted.sort();
        assert_eq!(sorted, Vec::from_iter(expected.keys().copied()), "{cards} under {rules:?}");
        assert!(found.is_sorted_by_key(|group| {
            (!group.kind.is_bomb(), group.kind, std::cmp::Reverse(group.rank))
        }));
        for &group in &found {
            let faces = &expected[&reading(group)];
            assert!(faces.contains(&rules.face(cards, group).unwrap()), "{cards} as {group:?}");
            let face = faces[rng.below(faces.len())];
            let shown = rules.reading_as(cards, face).unwrap();
            assert!(expected[&reading(shown)].contains(&face), "{cards} as {face}");
            kinds.insert(group.kind);
        }
        let stranger = draw(&mut rng, cards + Hand::each(RankSet::CHAINABLE, 1), cards.len());
        let is_face = expected.values().flatten().any(|&face| face == stranger);
        assert_eq!(rules.reading_as(cards, stranger).is_some(), is_face, "{cards} as {stranger}");
        ambiguous += usize::from(found.len() > 1);
    }
    assert!(kinds.len() == 14 && ambiguous > 500, "{kinds:?} {ambiguous}");
}

#[test]
fn the_readings_of_any_size_fit_their_list() {
    let rules = Rules::of(Variant::DoubleWild).loosened();
    let mut by_size = BTreeMap::<usize, usize>::new();
    rules.for_each_ordinary_group(Hand::DECK, None, |group| {
        *by_size.entry(group.size()).or_default() += 1;
    });
    let (most_others, one_bomb) = (by_size.into_values().max().unwrap(), 1);
    assert!(most_others + one_bomb <= Readings::new().capacity());
}

#[test]
fn two_players_read_cards_as_three_do_but_have_no_threes_or_fours() {
    let mut rng = Rng::new(2);
    for _ in 0..5000 {
        let rules = random_deal_rules(&mut rng, Variant::TwoPlayers);
        let cards = nearly_a_play(&mut rng, &rules, 0);
        let mut expected = Rules::TOURNAMENT.with(rules.switches()).readings(cards);
        expected.retain(|_| cards.ranks().all(|rank| rank > Rank::FOUR));
        assert_eq!(rules.readings(cards), expected, "{cards} under {rules}");
    }
}

/// The default rules of four players, from the counts of the ranks.
fn with_two_decks(cards: Hand) -> Option<Reading> {
    let with = |count| Vec::from_iter(cards.ranks().filter(|&rank| cards.count(rank) == count));
    let (widest, ranks) =
        (cards.ranks().map(|rank| cards.count(rank)).max()?, cards.ranks().size());
    let body = with(widest);
    let (top, length) = (*body.last()?, body.len());
    let is_run = top <= Rank::ACE && top.index() - body[0].index() + 1 == length;
    let (is_bare, has_pairs) = (ranks == length, with(2).len() == length && ranks == 2 * length);
    let kind = match (widest, length) {
        _ if cards == letters("BBRR") => Kind::Rocket,
        (1, 1) => Kind::Single,
        (2, 1) if is_bare => Kind::Pair,
        (3, 1) if is_bare => Kind::Trio,
        (3, 1) if has_pairs => Kind::TrioPair,
        (4.., 1) if is_bare => Kind::Bomb,
        (1, 5..) if is_run => Kind::Straight,
        (2, 3..) if is_run && is_bare => Kind::PairChain,
        (3, 2..) if is_run && is_bare => Kind::Plane,
        (3, 2..) if is_run && has_pairs => Kind::PlanePairs,
        _ => return None,
    };
    Some((kind, top, length as u8))
}

#[test]
fn four_players_have_no_single_kickers_and_bombs_of_up_to_eight() {
    let (rules, mut rng) = (Rules::of(Variant::FourPlayers), Rng::new(3));
    for play in rules.moves(Hand::TWO_DECKS, None) {
        let extra = draw(&mut rng, Hand::TWO_DECKS - play.cards, 1);
        let fewer = play.cards - draw(&mut rng, play.cards, 1);
        let few = dense_cards(&mut rng, &rules, play.cards.len() % 9, 0);
        for cards in [play.cards, play.cards + extra, fewer, fewer + extra, few] {
            let found: Vec<_> = rules.readings(cards).into_iter().map(reading).collect();
            assert_eq!(found, Vec::from_iter(with_two_decks(cards)), "{cards}");
        }
    }
}
