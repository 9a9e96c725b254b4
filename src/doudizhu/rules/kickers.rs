//! What the switches allow: which kinds exist, and which cards may be kickers.

use std::ops::RangeInclusive;

use super::{Group, Kind, Rules, Switch};
use crate::doudizhu::cards::{Deck, Hand, RankSet};

impl Rules {
    /// Whether plays of `kind` exist.
    #[inline]
    pub fn allows(&self, kind: Kind) -> bool {
        match kind {
            Kind::TrioSingle | Kind::PlaneSingles | Kind::FourSingles | Kind::FourPairs
                if self.deck() == Deck::Two =>
            {
                false
            }
            Kind::TrioSingle => !self.has(Switch::NoTrioSingle),
            Kind::TrioPair => !self.has(Switch::NoTrioPair),
            Kind::FourSingles | Kind::FourPairs => !self.has(Switch::NoFourTwo),
            Kind::ChainBomb => self.has(Switch::ChainBombs),
            _ => true,
        }
    }

    /// How many ranks the body of a play of `kind` may have.
    #[inline]
    pub fn lengths(&self, kind: Kind) -> RangeInclusive<u8> {
        if self.deck() == Deck::Two { kind.lengths_with_two_decks() } else { kind.lengths() }
    }

    /// Whether a play of `kind` must be the player's last cards.
    #[inline]
    pub fn allows_only_last(&self, kind: Kind) -> bool {
        kind == Kind::Trio && self.has(Switch::BareTrioLastOnly)
    }

    /// Whether the same cards can have two readings.
    #[inline]
    pub fn is_ambiguous(&self) -> bool {
        self.has_any(Switch::BodyKickers | Switch::BombPairKickers | Switch::AdjacentTrioKickers)
            || self.has_wild_cards()
    }

    /// The cards of `spare`, which lacks the body, that `group` may draw its kickers from.
    #[inline]
    pub fn kicker_pool(&self, group: Group, spare: Hand) -> Hand {
        // With one deck, wild cards must not make a pair of a fourth and a fifth card.
        let plane = if self.deck() == Deck::Two { Kind::PlanePairs } else { Kind::PlaneSingles };
        let own_ranks_allowed = self.has(Switch::BodyKickers) && group.kind == plane;
        let spare =
            if own_ranks_allowed { spare } else { spare.only(RankSet::ALL - group.ranks()) };
        let distinct = self.has(Switch::DistinctKickers);
        if group.kind.kicker_width() == 2 {
            let twice = self.has(Switch::BombPairKickers) && !distinct;
            let second_pairs = if twice { spare.at_least(4) } else { RankSet::EMPTY };
            Hand::each(spare.at_least(2), 2) + Hand::each(second_pairs, 2)
        } else if distinct {
            Hand::each(spare.ranks(), 1)
        } else if self.has(Switch::BombSingleKickers) {
            spare
        } else {
            spare - Hand::each(spare.at_least(4), 1)
        }
    }

    /// Whether `kickers`, all from the kicker pool, may go with `group` together.
    #[inline]
    pub fn allows_kickers(&self, group: Group, kickers: Hand) -> bool {
        let lengthens_the_body = !(kickers.exactly(3) & group.neighbours()).is_empty();
        (self.has(Switch::RocketKickers) || !kickers.has_rocket())
            && (self.has(Switch::AdjacentTrioKickers) || !lengthens_the_body)
    }
}
