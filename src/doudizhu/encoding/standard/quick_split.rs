//! A fast, inexact split of a hand into chains and loose cards.

use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::rules::{Group, Kind};

const CACHE_BITS: u32 = 9;

/// Straights and pair chains, and the cards left over.
#[derive(Clone, Copy, Debug, Default)]
pub struct QuickSplit {
    pub loose: Hand,
    /// Twenty cards make four chains at most.
    pub chains: [Option<Group>; 4],
    /// Plays needed, bombs aside.
    pub plays: u8,
    /// Bombs and the rocket among the loose cards.
    pub bombs: u8,
    /// What the split minimises: about 10 for each play.
    pub cost: i16,
}

/// Splits hands, remembering the latest few hundred.
pub struct QuickSplitter(Box<[(Hand, QuickSplit)]>);

impl Default for QuickSplitter {
    fn default() -> Self {
        Self(vec![Default::default(); 1 << CACHE_BITS].into())
    }
}

impl QuickSplitter {
    /// The split with few plays, then few low loose cards, that keeps bombs.
    #[inline]
    pub fn split(&mut self, hand: Hand) -> QuickSplit {
        if chain_starts(hand).iter().all(|starts| starts.is_empty()) {
            return settle(hand, [None; 4], 0);
        }
        let slot = hand.bits().wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - CACHE_BITS);
        let entry = &mut self.0[slot as usize];
        if entry.0 != hand {
            let mut best = QuickSplit { cost: i16::MAX, ..QuickSplit::default() };
            search(hand, RankSet::ALL, [None; 4], 0, &mut best);
            *entry = (hand, best);
        }
        entry.1
    }
}

/// The ranks at which a straight, and a pair chain, can start.
#[inline]
fn chain_starts(hand: Hand) -> [RankSet; 2] {
    let runs_of_three = |ranks: RankSet| ranks & ranks.lowered() & ranks.lowered().lowered();
    let singles = runs_of_three(hand.at_least(1) & RankSet::CHAINABLE);
    [singles & singles.lowered().lowered(), runs_of_three(hand.at_least(2) & RankSet::CHAINABLE)]
}

/// Tries every set of further chains that start within `from`.
fn search(
    hand: Hand,
    from: RankSet,
    mut chains: [Option<Group>; 4],
    taken: usize,
    best: &mut QuickSplit,
) {
    let settled = settle(hand, chains, taken as u8);
    if settled.cost < best.cost {
        *best = settled;
    }
    if taken == chains.len() {
        return;
    }
    for (kind, starts) in [Kind::Straight, Kind::PairChain].into_iter().zip(chain_starts(hand)) {
        let held = hand.at_least(kind.width()) & RankSet::CHAINABLE;
        for start in starts & from {
            let onward = RankSet::of(start) | RankSet::above(start);
            for length in kind.lengths() {
                let top = Rank::from_index(start.index() + usize::from(length) - 1);
                let Some(rank) = top.filter(|&top| held.contains(top)) else { break };
                let chain = Group::of(kind, rank, length);
                chains[taken] = Some(chain);
                search(hand - chain.body(), onward, chains, taken + 1, best);
            }
        }
    }
}

/// Counts the plays with no further chain: each trio takes a kicker, and adjacent trios merge.
#[inline]
fn settle(loose: Hand, chains: [Option<Group>; 4], taken: u8) -> QuickSplit {
    let rocket = usize::from(loose.has_rocket());
    let small = loose.ranks() - loose.at_least(3);
    let trios = loose.exactly(3);
    let merged = (trios & trios.raised() & RankSet::CHAINABLE).size();
    let unabsorbed = |count: usize| count.saturating_sub(trios.size());
    let plays = usize::from(taken) + trios.size() - merged + unabsorbed(small.size() - 2 * rocket);
    let bombs = loose.bombs();
    let below =
        |index| Rank::from_index(index).map_or(small, |rank| small - RankSet::above(rank)).size();
    let weak = 2 * unabsorbed(below(11)) + 3 * unabsorbed(below(8)) + 2 * unabsorbed(below(4));
    let cost = (10 * plays + weak) as i16 - 12 * bombs as i16;
    QuickSplit { loose, chains, plays: plays as u8, bombs: bombs as u8, cost }
}
