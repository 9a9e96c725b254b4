//! Splitting with kickers counted but not yet given to any play.

use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::rules::{Group, Kind, Rules};

/// The kinds whose bodies have the same number of cards in each rank.
struct BodyKinds {
    one_rank: &'static [Kind],
    chains: &'static [Kind],
}

const KINDS_BY_WIDTH: [BodyKinds; 4] = {
    use Kind::*;
    [
        BodyKinds { one_rank: &[Single], chains: &[Straight] },
        BodyKinds { one_rank: &[Pair], chains: &[PairChain] },
        BodyKinds {
            one_rank: &[Trio, TrioSingle, TrioPair],
            chains: &[Plane, PlaneSingles, PlanePairs],
        },
        BodyKinds { one_rank: &[Bomb, FourSingles, FourPairs], chains: &[ChainBomb] },
    ]
};

/// The part of a split that is still to be made.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Plan {
    hand: Hand,
    /// Single and pair kickers that bodies still need; negative when more are set aside.
    owed: [i8; 2],
    /// Under `bare_trio_last_only`, whether the one bare trio is taken.
    last_play_taken: bool,
}

/// A use for the lowest card of a plan.
#[derive(Clone, Copy)]
pub(super) enum CardUse {
    Body(Group),
    /// One card or a pair, set aside.
    Kicker(Hand),
}

impl Plan {
    pub fn new(hand: Hand) -> Self {
        Self { hand, ..Self::default() }
    }

    pub fn is_finished(self) -> bool {
        self.hand.is_empty() && self.owed == [0, 0]
    }

    /// Visits each use for the lowest card, with the plan that it leaves.
    #[inline]
    pub fn for_each_use(self, rules: &Rules, mut visit: impl FnMut(CardUse, Self)) {
        let Some(lowest) = self.hand.ranks().lowest() else { return };
        let held = self.hand.count(lowest);
        let mut offer = |card_use| {
            let next = self.after(rules, card_use);
            if next.has_room_for_kickers() {
                visit(card_use, next);
            }
        };
        for width in 1..=held.min(2) {
            offer(CardUse::Kicker(Hand::of(lowest, width)));
        }
        if self.hand == Hand::ROCKET {
            offer(CardUse::Body(Group::ROCKET));
        }
        for (width, BodyKinds { one_rank, chains }) in (1..=held).zip(KINDS_BY_WIDTH) {
            for &kind in one_rank {
                let useful = match kind {
                    // A single is a rank's last use, and two of them are worth less than the pair.
                    Kind::Single => held == 1,
                    Kind::Trio => !self.last_play_taken,
                    _ => rules.allows(kind),
                };
                if useful {
                    offer(CardUse::Body(Group::of(kind, lowest, 1)));
                }
            }
            for (rank, length) in self.chain_tops(lowest, width).zip(2..) {
                for &kind in chains {
                    if kind.lengths().contains(&length) && rules.allows(kind) {
                        offer(CardUse::Body(Group::of(kind, rank, length)));
                    }
                }
            }
        }
    }

    /// The ranks that a chain of `width` from `lowest` can reach.
    #[inline]
    fn chain_tops(self, lowest: Rank, width: u8) -> RankSet {
        let onward = RankSet::above(lowest);
        let links = self.hand.at_least(width) & RankSet::CHAINABLE & onward;
        (onward - links).lowest().map_or(links, |gap| links - RankSet::above(gap))
    }

    #[inline]
    fn after(mut self, rules: &Rules, card_use: CardUse) -> Self {
        match card_use {
            CardUse::Kicker(cards) => {
                self.hand -= cards;
                self.owed[cards.len() - 1] -= 1;
            }
            CardUse::Body(group) => {
                self.hand -= group.body();
                self.owed[usize::from(group.kind.kicker_width() == 2)] += group.kickers() as i8;
                self.last_play_taken |= rules.allows_only_last(group.kind);
            }
        }
        self
    }

    /// Each trio left can take one of the kickers set aside, and each four can take two.
    #[inline]
    fn has_room_for_kickers(self) -> bool {
        let set_aside = -(self.owed[0].min(0) + self.owed[1].min(0)) as usize;
        set_aside <= self.hand.at_least(3).size() + self.hand.at_least(4).size()
    }
}
