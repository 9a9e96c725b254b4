//! The shape of a hand, measured against the cards that oppose it.

use super::quick_split::QuickSplit;
use crate::doudizhu::cards::{Hand, RankSet};
use crate::doudizhu::encoding::blocks::{Axis, Block, blocks};
use crate::doudizhu::net::Inputs;
use crate::doudizhu::rules::{Group, Kind};

blocks! { 0 => pub SHAPE_INPUTS;
    LOOSE: [rank: exact 15, count: exact 4, higher_groups: exact 6],
    CHAINED: [rank: exact 12, count: capped 3],
    CHAIN_TOP: [width: exact 2, top_rank: exact 10, is_beatable: exact 2],
    PLAYS: [plays: capped 11, bombs: capped 3],
    CARDS: [count: exact 21],
    SINGLES: [beatable: capped 7, unbeatable: capped 4],
    PAIRS: [beatable: capped 6, unbeatable: capped 3],
    BALANCE: [beatable_groups: capped 8, unbeatable_groups: capped 7],
    WEAKEST: [rank_or_none: exact 16],
}

/// The lowest bit of each rank's four. Counts for all ranks are worked on at once, in one word.
const ONES: u64 = Hand::each(RankSet::ALL, 1).bits();

/// Each count, but at most 5.
#[inline]
fn cap(counts: u64) -> u64 {
    let over = (counts >> 3 | ((counts & (7 * ONES)) + 3 * ONES) >> 3) & ONES;
    counts & !(15 * over) | (5 * over)
}

/// For each rank, how many of `ranks` are higher.
#[inline]
fn higher_than_each(ranks: RankSet) -> u64 {
    let up_to_each = Hand::each(ranks, 1).bits().wrapping_mul(ONES) & (15 * ONES);
    cap(ranks.size() as u64 * ONES - up_to_each)
}

/// The places of the counts that are not zero.
#[inline]
fn nonzero(counts: u64) -> impl Iterator<Item = usize> {
    let mut marks = (counts | counts >> 1 | counts >> 2) & ONES;
    std::iter::from_fn(move || {
        let place = (marks != 0).then(|| marks.trailing_zeros() as usize / 4);
        marks &= marks.wrapping_sub(1);
        place
    })
}

#[inline]
fn count_at(counts: u64, place: usize) -> usize {
    (counts >> (4 * place) & 15) as usize
}

/// What the opposition can make.
#[derive(Clone, Copy)]
pub struct EnemyReach {
    /// For each rank, the number of higher singles, pairs and trios.
    higher: [u64; 3],
    hands: [Hand; 2],
    longest: usize,
}

impl EnemyReach {
    /// From `cards`, of which no one player holds more than `longest`.
    #[inline]
    pub fn of(cards: Hand, longest: usize) -> Self {
        let [one, two, three, four] =
            [1, 2, 3, 4].map(|count| higher_than_each(cards.at_least(count)));
        let singles = cap(cap(one + two + three) + four);
        let higher =
            [singles, if longest >= 2 { two } else { 0 }, if longest >= 3 { three } else { 0 }];
        Self { higher, hands: [cards, Hand::EMPTY], longest }
    }

    /// From two separate hands.
    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self {
            higher: [0, 1, 2].map(|width| cap(self.higher[width] + other.higher[width])),
            hands: [self.hands[0], other.hands[0]],
            longest: self.longest.max(other.longest),
        }
    }

    /// How many higher bodies of the shape of `group` there are, up to about 5.
    #[inline]
    pub fn over(&self, group: Group) -> usize {
        if group.size() > self.longest {
            return 0;
        }
        if group.kind == Kind::Single {
            return count_at(self.higher[0], group.rank.index());
        }
        let [first, second] = self.hands.map(|hand| group.higher_bodies(hand));
        (first | second).size()
    }

    /// The ranks at which a group `width` wide can be beaten.
    #[inline]
    fn beats(&self, width: usize) -> u64 {
        let higher = self.higher[width - 1];
        (higher | higher >> 1 | higher >> 2) & ONES
    }
}

/// A hand's inputs: *details*, of which a move changes few, and a *summary*.
#[derive(Clone, Copy)]
pub struct SplitShape {
    pub split: QuickSplit,
    /// Groups that cannot be beaten, less those that can.
    pub margin: isize,
    chained: u64,
    higher: u64,
    chains: [Option<u16>; 4],
    summary: [u16; 6],
}

impl SplitShape {
    #[inline]
    pub fn new(hand: Hand, split: QuickSplit, reach: &EnemyReach) -> Self {
        let loose = split.loose;
        let unpaired = if loose.has_rocket() { loose - Hand::ROCKET } else { loose };
        let groups = [1, 2, 3].map(|width| Hand::each(unpaired.exactly(width), 1).bits());
        let beaten = [1, 2, 3].map(|width| groups[width - 1] & reach.beats(width));
        let size = |marks: u64| count_at(marks.wrapping_mul(ONES), 14);
        let weak = beaten.map(size);
        let strong = [0, 1, 2].map(|width| size(groups[width]) - weak[width]);
        let kickers = weak[2] + strong[2];
        let mut losers = (weak[0] + weak[1]).saturating_sub(kickers) + weak[2];
        let mut winners = strong.iter().sum::<usize>() + usize::from(split.bombs);
        let chains = split.chains.map(|chain| {
            let chain = chain?;
            let beatable = reach.over(chain) > 0;
            *(if beatable { &mut losers } else { &mut winners }) += 1;
            Some(CHAIN_TOP.at([
                usize::from(chain.kind.width()) - 1,
                chain.rank.index() - 2,
                beatable.into(),
            ]))
        });
        // The lowest card that is left once the trios have their kickers and one play is kept for last.
        let weakest = nonzero(groups[0] | groups[1]).nth(kickers + 1).unwrap_or(15);
        Self {
            split,
            margin: winners as isize - losers as isize,
            chained: (hand - loose).bits(),
            higher: (0..3)
                .fold(0, |higher, width| higher | reach.higher[width] & (15 * groups[width])),
            chains,
            summary: [
                PLAYS.at([split.plays.into(), split.bombs.into()]),
                CARDS.at([hand.len()]),
                SINGLES.at([weak[0], strong[0]]),
                PAIRS.at([weak[1], strong[1]]),
                BALANCE.at([losers, winners]),
                WEAKEST.at([weakest]),
            ],
        }
    }

    /// Switches the details on, in the block that begins at `start`.
    #[inline]
    pub fn details(&self, start: u16, inputs: &mut Inputs) {
        let loose = self.split.loose.bits();
        self.each_detail(loose, self.chained, |input| inputs.on.push(start + input));
        inputs.on.extend(self.chains.iter().flatten().map(|input| start + input));
    }

    #[inline]
    pub fn summary(&self, start: u16, inputs: &mut Inputs) {
        inputs.on.extend(self.summary.map(|input| start + input));
    }

    /// Turns the details of `before` into these.
    #[inline]
    pub fn changed_details(&self, before: &Self, start: u16, inputs: &mut Inputs) {
        let loose =
            (self.split.loose.bits() ^ before.split.loose.bits()) | (self.higher ^ before.higher);
        let chained = self.chained ^ before.chained;
        self.each_detail(loose, chained, |input| inputs.on.push(start + input));
        before.each_detail(loose, chained, |input| inputs.off.push(start + input));
        if self.chains != before.chains {
            inputs.on.extend(self.chains.iter().flatten().map(|input| start + input));
            inputs.off.extend(before.chains.iter().flatten().map(|input| start + input));
        }
    }

    /// Turns the summary of `before` into this one.
    #[inline]
    pub fn changed_summary(&self, before: &Self, start: u16, inputs: &mut Inputs) {
        for (now, was) in self.summary.into_iter().zip(before.summary) {
            if now != was {
                inputs.on.push(start + now);
                inputs.off.push(start + was);
            }
        }
    }

    /// Visits the inputs of the ranks at which `loose` and `chained` are not zero.
    #[inline]
    fn each_detail(&self, loose: u64, chained: u64, mut visit: impl FnMut(u16)) {
        let held = |counts: u64| 7 * ((counts | counts >> 1 | counts >> 2) & ONES);
        let counts = self.split.loose.bits();
        for rank in nonzero(loose & held(counts)) {
            visit(LOOSE.at([rank, count_at(counts, rank) - 1, count_at(self.higher, rank)]));
        }
        for rank in nonzero(chained & held(self.chained)) {
            visit(CHAINED.at([rank, count_at(self.chained, rank) - 1]));
        }
    }
}
