use std::collections::HashSet;

use qipai::doudizhu::cards::{Hand, Rank};
use qipai::doudizhu::rules::{Group, IllegalPlay, Kind, Play, Rules, Switch};
use qipai::named::Named;
use qipai::rng::Rng;

use crate::common::{
    cards, chained_hand, dense_hand, last, parts, random_group, random_rules, rules,
};

/// The switches as docs/rules.md words them, a rank at a time.
fn reads_as(rules: &Rules, cards: Hand, group: Group) -> bool {
    let Some(kickers) = cards.checked_sub(group.body()) else { return false };
    let paired = group.kind.kicker_width() == 2;
    let fits = |rank: Rank| {
        let count = kickers.count(rank);
        let adjacent =
            rank <= Rank::ACE && group.ranks().any(|own| own.index().abs_diff(rank.index()) == 1);
        (!paired || count.is_multiple_of(2))
            && (!rules.has(Switch::DistinctKickers) || count == group.kind.kicker_width())
            && (rules.has(Switch::BodyKickers) && group.kind == Kind::PlaneSingles
                || !group.ranks().contains(rank))
            && (count < 4
                || if paired {
                    rules.has(Switch::BombPairKickers)
                } else {
                    rules.has(Switch::BombSingleKickers)
                })
            && (rules.has(Switch::AdjacentTrioKickers) || count != 3 || !adjacent)
    };
    cards.len() == group.size()
        && rules.allows(group.kind)
        && (rules.has(Switch::RocketKickers) || !kickers.has_rocket())
        && kickers.ranks().all(fits)
}

#[test]
fn the_default_rules_have_rlcards_27471_plays() {
    let plays = Rules::default().moves(Hand::DECK, None);
    let counts = Kind::ALL
        .iter()
        .copied()
        .map(|kind| plays.iter().filter(|play| play.group.kind == kind).count());
    assert_eq!(
        counts.collect::<Vec<_>>(),
        [15, 13, 13, 182, 156, 36, 52, 45, 21_822, 2939, 1326, 858, 13, 1, 0]
    );
    assert_eq!(plays.iter().map(|play| play.cards).collect::<HashSet<_>>().len(), 27_471);
    for play in plays {
        assert_eq!(Rules::default().readings(play.cards)[..], [play.group]);
    }
}

#[test]
fn the_generator_gives_what_check_accepts_under_random_switches() {
    let mut rng = Rng::new(5);
    let mut kinds = HashSet::new();
    for round in 0..700 {
        let rules = random_rules(&mut rng);
        let hand = match round {
            ..600 => dense_hand(&mut rng, 1 + round % 20),
            _ => chained_hand(&mut rng, Hand::DECK, 8 + round % 13),
        };
        let leads = rules.moves(hand, None);
        // A lower play of a shape that the hand holds, which a random group seldom is.
        let own = leads[rng.below(leads.len())].group;
        let lower = Rank::all().find_map(|rank| Group::new(own.kind, rank, own.length));
        let parts = parts(hand);
        for last in [None, lower, Some(random_group(&mut rng))] {
            let moves = rules.moves(hand, last);
            let accepted = |&cards| rules.check(hand, cards, last).ok().flatten();
            let expected: HashSet<Play> = parts.iter().filter_map(accepted).collect();
            assert_eq!(moves.len(), expected.len(), "{hand} on {last:?} under {rules:?}");
            assert_eq!(HashSet::from_iter(moves), expected, "{hand} on {last:?} under {rules:?}");
            kinds.extend(expected.iter().map(|play| play.group.kind));
        }
    }
    assert_eq!(kinds.len(), Kind::ALL.len());
}

#[test]
fn the_classifier_follows_the_wording_of_the_switches() {
    let groups: Vec<Group> = (Kind::ALL.iter().copied())
        .flat_map(|kind| kind.lengths().map(move |length| (kind, length)))
        .flat_map(|(kind, length)| {
            Rank::all().rev().filter_map(move |rank| Group::new(kind, rank, length))
        })
        .collect();
    let (mut rng, plays) = (Rng::new(6), rules("chain_bombs").loosened().moves(Hand::DECK, None));
    let short = plays.iter().filter(|play| play.cards.len() <= 10).map(|play| play.cards);
    let mut lots: Vec<Hand> = short.collect();
    lots.extend((0..5000).map(|_| plays[rng.below(plays.len())].cards));
    lots.extend((0..5000).map(|round| dense_hand(&mut rng, 1 + round % 20)));
    for cards in lots {
        let rules = random_rules(&mut rng);
        let mut expected = groups.clone();
        expected.retain(|&group| reads_as(&rules, cards, group));
        expected.sort_by_key(|group| group.kind != Kind::ChainBomb);
        assert_eq!(rules.readings(cards)[..], expected, "{cards} under {rules:?}");
    }
}

#[test]
fn each_refusal_has_its_cause() {
    for (play, beat, refusal) in [
        ("77", "-", IllegalPlay::NotHeld),
        ("34", "-", IllegalPlay::NotAGroup),
        ("555", "-", IllegalPlay::BareTrio),
        ("55", "4", IllegalPlay::DifferentShape),
        ("4", "4", IllegalPlay::TooLow),
        ("3333", "BR", IllegalPlay::TooLow),
        ("pass", "-", IllegalPlay::MustLead),
    ] {
        let verdict =
            rules("bare_trio_last_only").check(cards("333345557"), cards(play), last(beat));
        assert_eq!(verdict, Err(refusal), "{play} on {beat}");
    }
}

#[test]
fn the_examples_in_the_docs_hold() {
    let rows = include_str!("../../docs/rules.md").lines().filter(|line| line.starts_with("| `"));
    let mut names = Vec::new();
    for row in rows {
        let quoted: Vec<&str> = row.split('`').skip(1).step_by(2).collect();
        let (name, example) = (quoted[0], cards(quoted[quoted.len() - 1]));
        let readings = |rules: Rules| {
            let mut groups = rules.readings(example);
            groups.retain(|&mut group| {
                rules.check_declared(Hand::DECK, example, Some(group), None).is_ok()
            });
            groups
        };
        match Kind::from_name(name) {
            Ok(kind) => assert_eq!(readings(rules("chain_bombs"))[0].kind, kind),
            Err(_) => assert_ne!(readings(rules(name)), readings(Rules::default()), "{name}"),
        }
        names.push(name);
    }
    let switches = Switch::by_name().map(|(name, _)| name);
    let switches = switches.filter(|name| !["long_bombs", "bomb_limit"].contains(name));
    assert_eq!(names, Kind::names().chain(switches).collect::<Vec<_>>());
}

#[test]
fn rules_read_back_as_they_are_written() {
    let mut rng = Rng::new(7);
    for rules in (0..200).map(|_| random_rules(&mut rng)).chain([Rules::TOURNAMENT, Rules::DOUZERO])
    {
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
    assert!("no_four_two,douzero".parse::<Rules>().is_err());
}
