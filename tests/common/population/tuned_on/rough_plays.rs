//! The plays in a hand, found roughly and fast. They are only imagined, so one may be illegal.

use qipai::doudizhu::cards::{Hand, Rank, RankSet};
use qipai::doudizhu::rules::{Group, Kind, Play, Rules};

/// The rocket, and a bomb of each rank that has one. Wild cards fill up trios first, then pairs.
pub fn bombs(rules: &Rules, hand: Hand) -> Vec<Play> {
    let ((naturals, mut wilds), mut bombs) = (rules.naturals_and_wilds(hand), Vec::new());
    if hand.contains(rules.deck().rocket()) {
        bombs.push(Play { cards: rules.deck().rocket(), group: rules.rocket() });
    }
    for rank in naturals.at_least(3).chain(naturals.exactly(2) - RankSet::JOKERS) {
        let count = naturals.count(rank);
        let missing = 4usize.saturating_sub(count.into());
        if missing <= wilds.len() {
            let spent = Hand::from_iter(wilds.cards().take(missing));
            let cards = Hand::of(rank, count) + spent;
            bombs.extend(rules.bomb_reading(cards).map(|group| Play { cards, group }));
            wilds -= spent;
        }
    }
    bombs.sort_by_key(|bomb| bomb.group.bomb_order());
    bombs
}

/// The whole hand as plays, lowest first and bombs last. Spare wild cards count at face value.
pub fn plan(rules: &Rules, hand: Hand) -> Vec<Play> {
    let (bombs, mut plays) = (bombs(rules, hand), Vec::with_capacity(16));
    let mut rest = bombs.iter().fold(hand, |rest, bomb| rest - bomb.cards);
    for kind in [Kind::Plane, Kind::Straight, Kind::PairChain] {
        while let Some(chain) = longest_chain(kind, rest) {
            plays.push(Play::body_of(chain));
            rest -= chain.body();
        }
    }
    while let Some(rank) = rest.at_least(3).lowest() {
        let trio = Play::body_of(Group::of(Kind::Trio, rank, 1));
        let kinds = [Kind::TrioSingle, Kind::TrioPair].into_iter().filter(|&it| rules.allows(it));
        let with_kicker = kinds.filter_map(|kind| {
            let width = kind.kicker_width();
            let kicker = rest.exactly(width).lowest().filter(|&low| low < Rank::TWO)?;
            Some((kicker, trio.cards + Hand::of(kicker, width), Group::of(kind, rank, 1)))
        });
        let play = with_kicker.min_by_key(|each| each.0);
        let play = play.map_or(trio, |(_, cards, group)| Play { cards, group });
        plays.push(play);
        rest -= play.cards;
    }
    plays.extend(rest.ranks().map(|rank| {
        let kind = if rest.count(rank) == 1 { Kind::Single } else { Kind::Pair };
        Play::body_of(Group::of(kind, rank, 1))
    }));
    plays.sort_by_key(|play| play.group.rank.number() - play.group.length);
    plays.extend(bombs);
    plays
}

/// Only a chain that uses up most of its ranks saves plays.
fn longest_chain(kind: Kind, hand: Hand) -> Option<Group> {
    let lengths = kind.lengths().map(|length| (length, Group::tops(kind, length, hand)));
    let chains = lengths.take_while(|(_, tops)| !tops.is_empty());
    let chains =
        chains.flat_map(|(length, tops)| tops.map(move |top| Group::of(kind, top, length)));
    let used_up = |chain: &Group| (chain.ranks() & hand.exactly(kind.width())).size();
    chains.filter(|chain| 2 * used_up(chain) > chain.length.into()).last()
}

/// One answer in the shape of `last` for each rank, lowest first, whatever it breaks up.
pub fn plain_answers(
    rules: &Rules,
    hand: Hand,
    last: Group,
) -> impl DoubleEndedIterator<Item = Play> + use<> {
    let (naturals, wilds) = rules.naturals_and_wilds(hand);
    let tops = if last.kind.is_bomb() || last.size() > hand.len() {
        RankSet::EMPTY
    } else if wilds.is_empty() || last.kind == Kind::Single {
        last.higher_bodies(hand)
    } else {
        rules.tops_within_reach(last.kind, last.length, naturals, wilds.len()) & hand.ranks()
    };
    (tops & RankSet::above(last.rank)).filter_map(move |rank| {
        let (group, width) = (Group { rank, ..last }, last.kind.kicker_width());
        let missing = group.body().saturating_sub(hand);
        let mut cards = group.body() - missing;
        cards += wilds.saturating_sub(cards).cards().take(missing.len()).collect();
        if width > 0 {
            let spare = (hand - cards).only(hand.ranks() - group.ranks());
            let kickers = spare.exactly(width).chain(spare.at_least(width + 1));
            kickers.take(group.kickers().into()).for_each(|rank| cards += Hand::of(rank, width));
        }
        (cards.len() == group.size()).then_some(Play { cards, group })
    })
}
