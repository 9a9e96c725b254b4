//! Which ranks of a hand depend on their neighbours, and which stand alone.

use crate::doudizhu::cards::{Hand, RankSet};
use crate::doudizhu::rules::{Group, Kind};

/// The ranks that some chain or the rocket in `hand` joins to the rank below.
#[inline]
pub(crate) fn links(hand: Hand) -> RankSet {
    let two_down = |tops: RankSet| tops | tops.lowered();
    let straights = two_down(hand.at_least(1).run_tops(5));
    straights
        | straights.lowered().lowered()
        | two_down(hand.at_least(2).run_tops(3))
        | hand.at_least(3).run_tops(2)
        | Group::tops(Kind::Rocket, 2, hand)
}

/// The ranks of `hand` that are in no chain and not in the rocket.
#[inline]
pub(crate) fn loose_ranks(hand: Hand) -> RankSet {
    let links = links(hand);
    hand.ranks() - links - links.lowered()
}
