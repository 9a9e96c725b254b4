//! Which plays of a hand the other side can beat.

use super::state::has_bomb;
use crate::doudizhu::cards::{Hand, RankSet};
use crate::doudizhu::rules::{Rules, Switch};
use crate::doudizhu::split::loose_ranks;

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
        let beats =
            [1, 2, 3].map(|width| under(hands[0].at_least(width) | hands[1].at_least(width)));
        Self { hands, beats }
    }

    /// The ranks of `hand` with just `width` cards that this side can beat.
    #[inline]
    pub fn weak(&self, hand: Hand, width: u8) -> RankSet {
        hand.exactly(width) & self.beats[usize::from(width - 1)]
    }

    /// Whether `hand` can lead rank by rank with nothing but its last play open to an answer.
    #[inline]
    pub fn lets_play_out(&self, rules: &Rules, hand: Hand) -> bool {
        let kickers = (self.weak(hand, 1) | self.weak(hand, 2)).size();
        let trios = hand.exactly(3).size();
        let plain_trios =
            !rules.has_any(Switch::NoTrioSingle | Switch::NoTrioPair | Switch::BareTrioLastOnly);
        kickers.saturating_sub(trios) + self.weak(hand, 3).size() <= 1
            && (plain_trios || trios == 0)
            && !self.hands.into_iter().any(has_bomb)
    }

    /// Whether nobody on this side can go out without first playing a single or a pair that
    /// `hand` takes the lead on, with its last card or with a top single or pair of its own.
    #[inline]
    pub fn must_give_up_lead(&self, hand: Hand) -> bool {
        let singles = self.lost_to(hand, 1);
        let pairs = self.lost_to(hand, 2) & singles;
        let must_play_one = |enemy: Hand| {
            let exposed =
                (enemy.exactly(1) & singles | enemy.exactly(2) & pairs) & loose_ranks(enemy);
            // Each trio can take one as a kicker and each four two, and one can go last.
            exposed.size() >= 2 + enemy.at_least(3).size() + enemy.at_least(4).size()
        };
        !singles.is_empty()
            && self.hands.into_iter().filter(|enemy| !enemy.is_empty()).all(must_play_one)
    }

    /// The ranks at which a single or a pair of this side loses the lead to `hand`.
    #[inline]
    fn lost_to(&self, hand: Hand, width: u8) -> RankSet {
        let [first, second] = self.hands;
        let beaten = under(hand.exactly(width));
        let keeps_the_lead = if second.is_empty() {
            hand.len() == 1 || self.weak(hand, width) != hand.exactly(width)
        } else {
            // A partner may play in between, so `hand` has to top all that this side holds.
            let unbeaten = (first.at_least(width) | second.at_least(width)) - beaten;
            unbeaten.is_empty() && !has_bomb(first) && !has_bomb(second)
        };
        if keeps_the_lead { beaten } else { RankSet::EMPTY }
    }
}

/// The ranks below the highest of `ranks`.
#[inline]
fn under(ranks: RankSet) -> RankSet {
    ranks
        .highest()
        .map_or(RankSet::EMPTY, |top| RankSet::ALL - RankSet::above(top) - RankSet::of(top))
}
