//! The original's own idea of a play, which is looser than any rules.

use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::rules::{Group, Kind, Play};

pub(super) const ROCKET: Play = Play { cards: Hand::ROCKET, group: Group::ROCKET };

/// A body with no kickers yet.
pub(super) fn body(kind: Kind, rank: Rank, length: u8) -> Play {
    let group = Group::of(kind, rank, length);
    Play { cards: group.body(), group }
}

/// The longest plane that the original gives kickers of this kind.
pub(super) fn longest_plane(kind: Kind) -> u8 {
    if kind == Kind::PlanePairs { 3 } else { 4 }
}

/// The bodies of `kind` in `hand` that start at `start`, shortest first.
pub(super) fn chains_from(hand: Hand, kind: Kind, start: Rank) -> impl Iterator<Item = Play> {
    let links = hand.at_least(kind.width()) & RankSet::CHAINABLE;
    run_from(links, start)
        .zip(1..)
        .skip(usize::from(*kind.lengths().start()) - 1)
        .map(move |(top, length)| body(kind, top, length))
}

/// The consecutive ranks of `set` from `start` up.
fn run_from(set: RankSet, start: Rank) -> RankSet {
    let onward = RankSet::of(start) | RankSet::above(start);
    let gap = (onward - set).lowest();
    gap.map_or(onward, |gap| onward - RankSet::above(gap)) & set
}

/// Visits `play` with each choice of `wanted` more kickers from `pool`, in lexicographic order.
pub(super) fn with_kickers(play: Play, mut pool: Hand, wanted: u8, visit: &mut impl FnMut(Play)) {
    let width = play.group.kind.kicker_width();
    for rank in pool.at_least(width) {
        let kicker = Hand::of(rank, width);
        let longer = Play { cards: play.cards + kicker, ..play };
        if wanted > 1 {
            with_kickers(longer, pool - kicker, wanted - 1, visit);
        } else {
            visit(longer);
        }
        pool = pool.only(RankSet::above(rank));
    }
}

/// The one play that the whole hand is, if the original sees it.
pub(super) fn as_one_play(hand: Hand) -> Option<Play> {
    let group =
        single_body(hand).or_else(|| bare_chain(hand)).or_else(|| plane_with_kickers(hand))?;
    Some(Play { cards: hand, group })
}

fn single_body(hand: Hand) -> Option<Group> {
    if hand == Hand::ROCKET {
        return Some(Group::ROCKET);
    }
    let [ranks, pairs, trios, fours] = [1, 2, 3, 4].map(|count| hand.at_least(count));
    let (kind, ranks) = match (hand.len(), ranks.size(), trios.size(), fours.size()) {
        (1, ..) => (Kind::Single, ranks),
        (2, 1, ..) => (Kind::Pair, ranks),
        (3, 1, ..) => (Kind::Trio, ranks),
        (4, 1, ..) => (Kind::Bomb, ranks),
        (4, 2, 1, 0) => (Kind::TrioSingle, trios),
        (5, 2, 1, 0) => (Kind::TrioPair, trios),
        (6, _, _, 1) => (Kind::FourSingles, fours),
        (8, 3, 1, 1) if pairs == ranks => (Kind::FourPairs, fours),
        _ => return None,
    };
    Some(Group::of(kind, ranks.lowest()?, 1))
}

fn bare_chain(hand: Hand) -> Option<Group> {
    let (top, length) = (hand.ranks().highest()?, hand.ranks().size() as u8);
    let kind = match hand.count(top) {
        1 => Kind::Straight,
        2 => Kind::PairChain,
        _ => Kind::Plane,
    };
    let chain = body(kind, top, length);
    let fits = chain.cards == hand && top <= Rank::ACE && kind.lengths().contains(&length);
    fits.then_some(chain.group)
}

/// Only the lowest run of trios is tried, and only at its full length.
fn plane_with_kickers(hand: Hand) -> Option<Group> {
    let plane = |kind, trios: RankSet| {
        let trios = trios & RankSet::CHAINABLE;
        let run = run_from(trios, trios.lowest()?);
        let group = Group::of(kind, run.highest()?, run.size() as u8);
        (group.length >= 2 && group.size() == hand.len()).then_some(group)
    };
    let has_a_pair_each =
        |group: &Group| hand.exactly(2).size() + 2 * hand.exactly(4).size() == group.length.into();
    plane(Kind::PlaneSingles, hand.at_least(3))
        .or_else(|| plane(Kind::PlanePairs, hand.exactly(3)).filter(has_a_pair_each))
}
