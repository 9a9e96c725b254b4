//! A position as its layout and the landlord's edge, so that one answer settles many positions.
//!
//! Ranks matter only in how they compare. The layout lists each side's ranks by how many cards
//! they have and which are joined in chains. The edge has a bit for each comparison between the
//! sides that goes the landlord's way. Within one layout, more of those bits can only help:
//! every play that won without them is still legal, and meets no answer that it did not meet then.

use super::state::State;
use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::split::links;

/// What two positions must share to be compared. It is an encoding, not a hash.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Layout {
    /// Four bits for each rank of a hand's side: the count, and the link to the rank below.
    pub hands: [u64; 3],
    /// Whose turn it is, and the shape and owner of the play to beat.
    pub trick: [u8; 4],
}

/// A set of comparisons that favour the landlord.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge([u64; 4]);

impl Edge {
    const BITS: usize = 256;

    #[inline]
    pub fn includes(&self, other: &Self) -> bool {
        (0..4).fold(0, |missing, at| missing | other.0[at] & !self.0[at]) == 0
    }

    #[inline]
    fn write(&mut self, at: usize, bits: u32) {
        let wide = u128::from(bits) << (at % 64);
        self.0[at / 64 % 4] |= wide as u64;
        self.0[(at / 64 + 1) % 4] |= (wide >> 64) as u64;
    }
}

#[derive(Clone, Copy)]
pub(super) struct Key {
    pub layout: Layout,
    pub edge: Edge,
}

impl Key {
    #[inline]
    pub fn of(state: &State) -> Self {
        let [landlord, down, up] = state.hands;
        let (rows, columns) = (landlord.ranks().size(), (down + up).ranks().size());
        let shape = state.last.map_or(0, |last| (last.kind as u8) << 4 | last.length);
        let mut trick = [state.turn, shape, if shape == 0 { 0 } else { state.by }, 0];
        if (2 * columns + 1) * rows + columns > Edge::BITS {
            // Too many comparisons, as at the start of a whole deal: it stands for itself alone.
            trick[3] = state.last.map_or(1, |last| last.rank.number());
            let layout = Layout { hands: state.hands.map(Hand::bits), trick };
            return Self { layout, edge: Edge::default() };
        }

        let [landlord_answers, peasant_answers] = answers(state);
        let (mut hands, mut edge) = ([0; 3], Edge::default());
        // `below[n]` comes to hold the columns of the peasants' ranks under the rank of index n.
        let mut below = [0; Rank::COUNT + 1];
        let (mut column, mut silent) = (1, 0);
        let (down_links, up_links) = (links(down), links(up));
        let peasant_words = [marked(down, down_links), marked(up, up_links)];
        // Partners may overtake each other, so the order of their ranks has to stay in the layout.
        let fixed = if up.is_empty() { down_links } else { RankSet::ALL };
        for_each_listed(down + up, fixed, |rank| {
            append(&mut hands[1], peasant_words[0], rank);
            append(&mut hands[2], peasant_words[1], rank);
            below[rank.index() + 1] = column;
            silent |= column * u32::from(!peasant_answers.contains(rank));
            column <<= 1;
        });
        (1..below.len()).for_each(|at| below[at] |= below[at - 1]);
        edge.write(0, silent);

        let (landlord_links, mut at) = (links(landlord), columns);
        let landlord_word = marked(landlord, landlord_links);
        for_each_listed(landlord, landlord_links, |rank| {
            append(&mut hands[0], landlord_word, rank);
            let (beats, is_safe_from) = (below[rank.index()], below[rank.index() + 1]);
            let answers = u32::from(landlord_answers.contains(rank));
            edge.write(at, (beats << columns | is_safe_from) << 1 | answers);
            at += 2 * columns + 1;
        });
        Self { layout: Layout { hands, trick }, edge }
    }
}

/// The tops of the bodies that the landlord and the peasants may yet play on this trick's top play.
#[inline]
fn answers(state: &State) -> [RankSet; 2] {
    let mut answers = [RankSet::EMPTY; 2];
    if let Some(last) = state.last {
        for player in [state.turn, state.next_turn()].map(usize::from) {
            if player != state.by.into() {
                let side = &mut answers[player.min(1)];
                *side = *side | last.higher_bodies(state.hands[player]);
            }
        }
    }
    answers
}

/// Lists the ranks that `links` joins, in order; then the rest, fewest cards last.
#[inline(always)]
fn for_each_listed(cards: Hand, links: RankSet, mut visit: impl FnMut(Rank)) {
    let joined = (links | links.lowered()) & cards.ranks();
    let loose = [cards.at_least(3), cards.exactly(2), cards.exactly(1)].map(|ranks| ranks - joined);
    // One loop over the four sets side by side mispredicts fewer branches than four loops.
    let spread = |ranks, class: u32| packed(ranks) << (16 * class);
    let mut listed =
        spread(joined, 0) | spread(loose[0], 1) | spread(loose[1], 2) | spread(loose[2], 3);
    while let Some(rank) =
        Rank::from_index(listed.trailing_zeros() as usize % 16).filter(|_| listed != 0)
    {
        visit(rank);
        listed &= listed - 1;
    }
}

/// One bit for each rank, side by side.
#[inline]
fn packed(ranks: RankSet) -> u64 {
    let bits = Hand::each(ranks, 1).bits();
    let bits = (bits | bits >> 3) & 0x0303_0303_0303_0303;
    let bits = (bits | bits >> 6) & 0x000F_000F_000F_000F;
    bits.wrapping_mul(0x0001_0010_0100_1000) >> 48
}

#[inline]
fn marked(hand: Hand, links: RankSet) -> u64 {
    hand.bits() | Hand::each(links, 1).bits() << 3
}

#[inline]
fn append(list: &mut u64, word: u64, rank: Rank) {
    *list = *list << 4 | word >> (4 * rank.index()) & 15;
}
