//! Which plays of a hand the other side can beat.

use super::state::has_bomb;
use crate::doudizhu::cards::{Hand, RankSet};
use crate::doudizhu::rules::{Group, Rules, Switch};

/// What one side can do against a hand of the other.
#[derive(Clone, Copy)]
pub(super) struct OpponentReach {
    /// The second may be empty.
    pub hands: [Hand; 2],
    /// The ranks at which it beats a single, a pair and a trio, bombs aside.
    pub beats: [RankSet; 3],
}

impl OpponentReach {
    #[inline]
    pub fn of(hands: [Hand; 2]) -> Self {
        let beats = |width| under(hands[0].at_least(width) | hands[1].at_least(width));
        Self { hands, beats: [beats(1), beats(2), beats(3)] }
    }

    /// The ranks of `hand` with just `width` cards that this side can beat.
    #[inline]
    pub fn weak(&self, hand: Hand, width: u8) -> RankSet {
        hand.exactly(width) & self.beats[usize::from(width - 1)]
    }

    /// How many plays of `hand`, taken rank by rank, this side can beat. Trios carry kickers.
    #[inline]
    pub fn weak_plays(&self, hand: Hand) -> usize {
        let kickers = (self.weak(hand, 1) | self.weak(hand, 2)).size();
        kickers.saturating_sub(hand.exactly(3).size()) + self.weak(hand, 3).size()
    }

    /// How many of the hands hold a higher body of the same shape.
    #[inline]
    pub fn answerers(&self, group: Group) -> usize {
        self.hands.into_iter().filter(|&hand| !group.higher_bodies(hand).is_empty()).count()
    }

    /// Whether `hand` can lead rank by rank with nothing but its last play open to an answer.
    #[inline]
    pub fn lets_play_out(&self, rules: &Rules, hand: Hand) -> bool {
        self.weak_plays(hand) <= 1
            && trios_go_freely(rules, hand)
            && !self.hands.into_iter().any(has_bomb)
    }
}

/// Whether any trio of `hand` may be played bare, or with a single, or with a pair.
#[inline]
pub(super) fn trios_go_freely(rules: &Rules, hand: Hand) -> bool {
    hand.exactly(3).is_empty()
        || !rules.has_any(Switch::NoTrioSingle | Switch::NoTrioPair | Switch::BareTrioLastOnly)
}

/// The ranks below the highest of `ranks`.
#[inline]
fn under(ranks: RankSet) -> RankSet {
    ranks
        .highest()
        .map_or(RankSet::EMPTY, |top| RankSet::ALL - RankSet::above(top) - RankSet::of(top))
}
