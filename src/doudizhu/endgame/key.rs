//! A position as its shape and the landlord's advantages, so that one answer settles many.
//!
//! Ranks matter only in how they compare. The shape lists each side's ranks by how many cards
//! they have and which are joined in chains. The advantages have a bit for each comparison between
//! the sides that favours the landlord. Within one shape, more of those bits can only help: every
//! play that won without them is still legal, and meets no answer that it did not meet then.
//!
//! The comparisons form a table, with a row for each of the landlord's ranks and a column for each
//! of the peasants'.

use super::state::{LANDLORD, State};
use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::split::links;
use crate::rng::hash_words;

/// What two positions must share to be compared. It is an encoding, not a hash.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct KeyShape {
    /// Four bits for each rank of a hand's side: the count, and the link to the rank below.
    hands: [u64; 3],
    trick: TrickShape,
}

/// Whose turn it is, and what there is to beat.
#[derive(Clone, Copy, PartialEq, Eq)]
struct TrickShape {
    turn: u8,
    /// The kind and length of the play to beat; 0 on a lead.
    form: u8,
    owner: u8,
    /// 0 unless the key is an exact one. Then it is the rank to beat, or 1 on a lead.
    exact_rank: u8,
}

impl TrickShape {
    #[inline]
    fn of(state: &State) -> Self {
        let form = state.last.map_or(0, |last| (last.kind as u8) << 4 | last.length);
        let owner = if form == 0 { 0 } else { state.last_by };
        Self { turn: state.turn, form, owner, exact_rank: 0 }
    }
}

impl KeyShape {
    #[inline]
    pub fn hash(&self) -> u32 {
        let ([first, second, third], TrickShape { turn, form, owner, exact_rank }) =
            (self.hands, self.trick);
        hash_words([
            first,
            second,
            third,
            u32::from_le_bytes([turn, form, owner, exact_rank]).into(),
        ])
    }
}

/// A set of comparisons that favour the landlord.
#[derive(Clone, Copy, Default)]
pub(super) struct Advantages([u64; 4]);

impl Advantages {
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

/// What the table of solved positions is searched by.
#[derive(Clone, Copy)]
pub(super) struct Key {
    pub shape: KeyShape,
    pub advantages: Advantages,
}

impl Key {
    #[inline]
    pub fn of(state: &State) -> Self {
        let [landlord, down, up] = state.hands;
        let (rows, columns) = (landlord.ranks().size(), (down + up).ranks().size());
        let row_bits = 2 * columns + 1;
        if columns + rows * row_bits > Advantages::BITS {
            return Self::exact(state);
        }

        let answers = OpenAnswers::of(state);
        let peasants = Columns::of(down, up, answers.peasants);
        let mut advantages = Advantages::default();
        advantages.write(0, peasants.cannot_answer);

        let links = links(landlord);
        let (counts, mut listed, mut at) = (with_links(landlord, links), 0, columns);
        for_each_listed(landlord, links, |rank| {
            append(&mut listed, counts, rank);
            let beats = peasants.below[rank.index()];
            let is_safe_from = peasants.below[rank.index() + 1];
            let can_answer = u32::from(answers.landlord.contains(rank));
            advantages.write(at, (beats << columns | is_safe_from) << 1 | can_answer);
            at += row_bits;
        });
        let hands = [listed, peasants.hands[0], peasants.hands[1]];
        Self { shape: KeyShape { hands, trick: TrickShape::of(state) }, advantages }
    }

    /// A key that matches this position alone, for when there are too many comparisons, as at the
    /// start of a whole deal.
    fn exact(state: &State) -> Self {
        let exact_rank = state.last.map_or(1, |last| last.rank.number());
        let trick = TrickShape { exact_rank, ..TrickShape::of(state) };
        let shape = KeyShape { hands: state.hands.map(Hand::bits), trick };
        Self { shape, advantages: Advantages::default() }
    }
}

/// The peasants' ranks. A set of them has a bit for each column.
struct Columns {
    /// The two peasants' parts of [`KeyShape::hands`].
    hands: [u64; 2],
    /// By a rank's index, the columns of the lower ranks.
    below: [u32; Rank::COUNT + 1],
    /// The columns that top no answer to the play to beat.
    cannot_answer: u32,
}

impl Columns {
    #[inline(always)]
    fn of(down: Hand, up: Hand, answers: RankSet) -> Self {
        let (mut hands, mut below, mut cannot_answer) = ([0; 2], [0; Rank::COUNT + 1], 0);
        let down_links = links(down);
        let counts = [with_links(down, down_links), with_links(up, links(up))];
        // Partners may overtake each other, so the order of their ranks has to stay in the shape.
        let in_order = if up.is_empty() { down_links } else { RankSet::ALL };
        let mut column = 1;
        for_each_listed(down + up, in_order, |rank| {
            append(&mut hands[0], counts[0], rank);
            append(&mut hands[1], counts[1], rank);
            below[rank.index() + 1] = column;
            cannot_answer |= column * u32::from(!answers.contains(rank));
            column <<= 1;
        });
        (1..below.len()).for_each(|at| below[at] |= below[at - 1]);
        Self { hands, below, cannot_answer }
    }
}

/// The tops of the bodies that each side may yet play on the play to beat.
#[derive(Default)]
struct OpenAnswers {
    landlord: RankSet,
    peasants: RankSet,
}

impl OpenAnswers {
    #[inline]
    fn of(state: &State) -> Self {
        let mut answers = Self::default();
        let Some(last) = state.last else { return answers };
        for player in [state.turn, state.next_turn()] {
            if player != state.last_by {
                let side =
                    if player == LANDLORD { &mut answers.landlord } else { &mut answers.peasants };
                *side = *side | last.higher_bodies(state.hands[usize::from(player)]);
            }
        }
        answers
    }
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

/// The counts of `hand`, with each rank's fourth bit set if it is in `links`.
#[inline]
fn with_links(hand: Hand, links: RankSet) -> u64 {
    hand.bits() | Hand::each(links, 1).bits() << 3
}

/// Adds the four bits that `counts` has for `rank` to the end of `list`.
#[inline]
fn append(list: &mut u64, counts: u64, rank: Rank) {
    *list = *list << 4 | counts >> (4 * rank.index()) & 15;
}
