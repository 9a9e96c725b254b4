//! Valuing a hand by playing it out alone.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::value::{HandValue, rank_by_rank};
use crate::doudizhu::cards::{Hand, RankSet};
use crate::doudizhu::split::loose_ranks;

/// The values met during one call. They are all parts of one hand, which bounds them.
pub(super) struct Valuer {
    known: FxHashMap<Hand, HandValue>,
}

impl Valuer {
    /// A valuer for the parts of `hand`.
    pub fn new(hand: Hand) -> Self {
        assert!(hand.len() <= Hand::MAX_HELD, "no player holds {} cards", hand.len());
        let room = hand.len() << hand.at_least(3).size();
        Self { known: FxHashMap::with_capacity_and_hasher(2 * room, FxBuildHasher) }
    }

    #[inline]
    pub fn value(&mut self, hand: Hand) -> HandValue {
        // Where no trio can ever ask for a kicker, only the chains leave anything to choose.
        if hand.exactly(3).is_empty() {
            let alone = loose_ranks(hand) | RankSet::JOKERS;
            let chained = hand.only(RankSet::ALL - alone);
            if chained.at_least(4).is_empty() {
                return self.cached(chained) + rank_by_rank(hand - chained);
            }
        }
        self.cached(hand)
    }

    #[inline]
    fn cached(&mut self, hand: Hand) -> HandValue {
        if hand.is_empty() {
            return HandValue::default();
        }
        self.known.get(&hand).copied().unwrap_or_else(|| self.play_out(hand))
    }

    fn play_out(&mut self, hand: Hand) -> HandValue {
        let value = self.lead(hand, |_| true).map_or_else(HandValue::default, |play| {
            self.value(hand - play.cards) + HandValue::of(play.group)
        });
        self.known.insert(hand, value);
        value
    }

    /// Whether the rocket would leave exactly one play.
    pub fn rocket_leaves_one_play(&mut self, hand: Hand) -> bool {
        hand.has_rocket() && self.value(hand - Hand::ROCKET).rounds == 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::trick::SeatedDeal;
    use crate::rng::Rng;

    #[test]
    fn the_shortcut_gives_what_one_more_lead_would() {
        let mut rng = Rng::new(1);
        for _ in 0..2000 {
            for dealt in SeatedDeal::random(&mut rng).hands {
                let hand = dealt.cards().filter(|_| rng.chance(0.8)).collect();
                let mut valuer = Valuer::new(hand);
                assert_eq!(valuer.value(hand), valuer.play_out(hand), "{hand}");
            }
        }
    }
}
