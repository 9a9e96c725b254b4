//! How a hand falls into plays: at best for its holder, and at least for an enemy to count on.

use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::rules::{Group, Kind};

/// A one in each rank's four bits. Multiplying by it sums the ranks from the lowest up.
pub(super) const ONES: u64 = 0x1111_1111_1111_1111;
const FIRST_CACHE: usize = 1 << 4;
const GROWTH: usize = 4;

/// A good choice of chains for a hand, and bounds that hold for every choice.
#[derive(Clone, Copy, Default)]
pub(super) struct HandLayout {
    pub hand: Hand,
    /// The cards in none of `chains`.
    pub loose: Hand,
    chains: [Option<Group>; 4],
    /// How many plays the choice takes.
    pub plays: u8,
    /// What the choice is made by: mostly its plays, then its low singles and pairs.
    cost: i8,
    /// No way of playing the hand takes fewer.
    pub fewest_plays: u8,
    /// Four bits for each rank: see [`HandLayout::singles_below`].
    singles_below: u64,
}

impl HandLayout {
    #[inline]
    pub fn chains(&self) -> impl Iterator<Item = Group> {
        self.chains.iter().map_while(|&chain| chain)
    }

    /// However the hand is played, at least this many cards below `rank` go as singles.
    #[inline]
    pub fn singles_below(&self, rank: Rank) -> i32 {
        (self.singles_below >> (4 * rank.index()) & 15) as i32
    }

    fn without_chains(hand: Hand) -> Self {
        let (trios, rocket) = (hand.at_least(3), hand.has_rocket());
        // A trio takes one kicker, and a four two.
        let most_kickers = trios.size() + hand.at_least(4).size();
        let joined = (trios & trios.raised()).size() + usize::from(rocket);
        let singles = hand.exactly(1) - if rocket { RankSet::JOKERS } else { RankSet::EMPTY };
        let counted: Hand = singles.skip(most_kickers).take(7).collect();

        let (small, carriers) = (hand.exactly(1) | hand.exactly(2), hand.exactly(3).size());
        let plays = hand.ranks().size() - carriers.min(small.size());
        let up_to = |rank| (small - RankSet::above(rank)).size().saturating_sub(carriers);
        let burden = 3 * plays + 2 * up_to(Rank::TEN) + up_to(Rank::ACE);
        Self {
            hand,
            loose: hand,
            chains: [None; 4],
            plays: plays as u8,
            cost: burden as i8 - 4 * hand.at_least(4).size() as i8,
            fewest_plays: hand.ranks().size().saturating_sub(most_kickers + joined) as u8,
            singles_below: counted.bits().wrapping_mul(ONES) << 4,
        }
    }

    /// Takes in the choice of `chain` and then `rest`.
    #[inline]
    fn consider(&mut self, chain: Group, rest: &Self) {
        self.singles_below = least_of_each(self.singles_below, rest.singles_below);
        self.fewest_plays = self.fewest_plays.min(rest.fewest_plays + 1);
        if rest.cost + 3 < self.cost {
            let [first, second, third, _] = rest.chains;
            self.chains = [Some(chain), first, second, third];
            (self.loose, self.plays, self.cost) = (rest.loose, rest.plays + 1, rest.cost + 3);
        }
    }
}

/// The smaller of each four bits, for numbers below 8.
#[inline]
fn least_of_each(one: u64, other: u64) -> u64 {
    let other_is_least = (((one | (8 * ONES)) - other) >> 3 & ONES) * 15;
    other & other_is_least | one & !other_is_least
}

/// The layouts last asked for. It starts small, since most searches are.
pub(super) struct LayoutCache {
    slots: Vec<HandLayout>,
    misses: usize,
    most_slots: usize,
}

impl LayoutCache {
    pub fn new(most_bytes: usize) -> Self {
        let most_slots = most_bytes / size_of::<HandLayout>();
        Self { slots: vec![HandLayout::default(); FIRST_CACHE], misses: 0, most_slots }
    }

    #[inline]
    pub fn of(&mut self, hand: Hand) -> &HandLayout {
        if self.slots[self.slot(hand)].hand != hand {
            self.add(hand);
        }
        &self.slots[self.slot(hand)]
    }

    #[inline]
    fn slot(&self, hand: Hand) -> usize {
        (hand.bits().wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48) as usize & (self.slots.len() - 1)
    }

    #[inline(never)]
    fn add(&mut self, hand: Hand) {
        let mut layout = HandLayout::without_chains(hand);
        for kind in [Kind::Straight, Kind::PairChain] {
            let mut tops = Group::tops(kind, *kind.lengths().start(), hand);
            for length in kind.lengths() {
                if tops.is_empty() {
                    break;
                }
                for chain in tops.map(|top| Group::of(kind, top, length)) {
                    layout.consider(chain, self.of(hand - chain.body()));
                }
                tops = tops & tops.raised();
            }
        }
        self.misses += 1;
        if self.misses > self.slots.len() && GROWTH * self.slots.len() <= self.most_slots {
            // Each layout is copied to whichever slot it now belongs in.
            self.slots = self.slots.repeat(GROWTH);
        }
        let slot = self.slot(hand);
        self.slots[slot] = layout;
    }
}
