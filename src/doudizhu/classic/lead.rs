//! The classic bot's lead.

use super::pick::Pick;
use super::shapes::{ROCKET, as_one_play, body, chains_from, longest_plane, with_kickers};
use super::valuer::Valuer;
use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::rules::{Kind, Play};

impl Valuer {
    /// The lead from `hand` among the `legal` sets of cards; `None` when it is empty.
    pub fn lead(&mut self, hand: Hand, legal: impl Fn(Hand) -> bool) -> Option<Play> {
        let fours = hand.at_least(4);
        if fours.is_empty()
            && let Some(play) = as_one_play(hand)
            && legal(hand)
        {
            return Some(play);
        }
        if self.rocket_leaves_one_play(hand) {
            return Some(ROCKET);
        }
        let mut pick = Pick::new(self, hand, legal, i32::MIN);
        for rank in hand.exactly(3) {
            trios_with_kickers(hand, rank, &mut |play| pick.offer(play));
        }
        if pick.best.is_none()
            && let Some(lowest) = (hand.ranks() - fours - RankSet::JOKERS).lowest()
        {
            bodies_from(hand, lowest, &mut |play| pick.offer(play));
        }
        let jokers = hand.ranks() & RankSet::JOKERS;
        let lone_joker = || jokers.lowest().filter(|_| !hand.has_rocket());
        pick.best
            .or_else(|| lone_joker().map(|joker| body(Kind::Single, joker, 1)))
            .or_else(|| fours.lowest().map(|four| body(Kind::Bomb, four, 1)))
    }
}

/// The trio of `rank` and the planes that start with it, each with every choice of kickers.
fn trios_with_kickers(hand: Hand, rank: Rank, visit: &mut impl FnMut(Play)) {
    for kind in [Kind::TrioSingle, Kind::TrioPair] {
        let trio = body(kind, rank, 1);
        with_kickers(trio, hand - trio.cards, 1, visit);
    }
    for kind in [Kind::PlaneSingles, Kind::PlanePairs] {
        let within_reach = |plane: &Play| plane.group.length <= longest_plane(kind);
        for plane in chains_from(hand, kind, rank).take_while(within_reach) {
            with_kickers(plane, hand - plane.cards, plane.group.length, visit);
        }
    }
}

/// The plays without kickers that start at `rank`. A trio gets here only when the rules forbid
/// it every kicker.
fn bodies_from(hand: Hand, rank: Rank, visit: &mut impl FnMut(Play)) {
    let held = hand.count(rank).into();
    for kind in [Kind::Single, Kind::Pair, Kind::Trio].into_iter().take(held) {
        visit(body(kind, rank, 1));
    }
    for kind in [Kind::Straight, Kind::PairChain, Kind::Plane].into_iter().take(held) {
        chains_from(hand, kind, rank).for_each(&mut *visit);
    }
}
