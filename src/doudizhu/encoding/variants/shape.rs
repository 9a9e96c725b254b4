//! The shape of a hand, measured against the cards that oppose it.

use arrayvec::ArrayVec;

use super::bombs::strongest_bomb;
use super::plan::{MOST_CHAINS, WildPlan};
use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::encoding::blocks::{Axis, Block, blocks};
use crate::doudizhu::net::Inputs;
use crate::doudizhu::rules::{Group, Kind, Rules};

/// How many values [`Reach::over`] has.
pub const THREAT_LEVELS: usize = 5;

blocks! { 0 => pub SHAPE_INPUTS;
    LOOSE: [rank: exact 15, count: capped 6, threat: exact THREAT_LEVELS],
    CHAINED: [rank: exact 12],
    CHAIN_TOP: [width: exact 2, top_rank: exact 12, is_beatable: exact 2],
    PLAYS: [plays: capped 14, bombs: capped 5],
    CARDS: [to_shed: exact 34],
    WILDS: [held: exact 9, spare: capped 5],
    WILD_PLAYS: [spare_wilds: capped 5, plays: capped 8],
    SOFT_BOMBS: [natural_bombs: capped 4, soft_bombs: capped 4, trios: capped 3],
    SINGLES: [beatable: capped 7, unbeatable: capped 4],
    PAIRS: [beatable: capped 6, unbeatable: capped 4],
    BALANCE: [beatable_groups: capped 10, unbeatable_groups: capped 8],
    SECOND_WEAKEST: [rank_or_none: exact 16],
    BEST_BOMB: [none_size_or_rocket: capped 7, third_of_rank: exact 5],
}

/// What the opposition can make without wild cards.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    /// By width and rank, how many higher singles, pairs and trios there are.
    higher: [[u8; 16]; 3],
    /// For each rank, the most cards that one hand has.
    most: Hand,
}

impl Reach {
    /// From `cards`, of which no one player holds more than `longest`.
    #[inline]
    pub fn of(cards: Hand, longest: usize) -> Self {
        let mut higher = [[0; 16]; 3];
        let (mut singles, mut pairs, mut trios) = (0, 0, 0);
        for rank in Rank::all().rev() {
            let (at, count) = (rank.index(), cards.count(rank));
            (higher[0][at], higher[1][at], higher[2][at]) = (singles, pairs, trios);
            singles += count;
            pairs += if longest >= 2 { count / 2 } else { 0 };
            trios += u8::from(count >= 3 && longest >= 3);
        }
        Self { higher, most: cards }
    }

    /// From two separate hands.
    #[inline]
    pub fn with(self, other: Self) -> Self {
        let sums = |width: usize| {
            std::array::from_fn(|at| self.higher[width][at] + other.higher[width][at])
        };
        Self { higher: [0, 1, 2].map(sums), most: self.most + other.most.saturating_sub(self.most) }
    }

    /// How many higher bodies of the shape of `group` there are: none, one, two, a few or many.
    #[inline]
    pub fn over(&self, group: Group) -> usize {
        match group.kind.width() {
            width @ 1..=3 if group.length == 1 => self.threat(width, group.rank),
            _ => group.higher_bodies(self.most).size().min(THREAT_LEVELS - 1),
        }
    }

    #[inline]
    fn threat(&self, width: u8, rank: Rank) -> usize {
        const LEVELS: [u8; 7] = [0, 1, 2, 3, 3, 3, 4];
        let higher = self.higher[usize::from(width) - 1][rank.index()];
        LEVELS[usize::from(higher).min(LEVELS.len() - 1)].into()
    }
}

/// A hand with what can be worked out from it alone.
#[derive(Clone, Copy, Default)]
pub struct PlannedHand {
    pub naturals: Hand,
    pub wilds: usize,
    pub to_shed: usize,
    pub plan: WildPlan,
    pub best_bomb: Option<Group>,
}

impl PlannedHand {
    #[inline]
    pub fn new(rules: &Rules, hand: Hand, kept: u8, plan: WildPlan) -> Self {
        let (naturals, wilds) = rules.naturals_and_wilds(hand);
        let can_bomb =
            !wilds.is_empty() || !naturals.at_least(4).is_empty() || hand.contains(Hand::ROCKET);
        Self {
            naturals,
            wilds: wilds.len(),
            to_shed: hand.len().saturating_sub(kept.into()),
            plan,
            best_bomb: can_bomb.then(|| strongest_bomb(rules, hand, hand.len())).flatten(),
        }
    }

    /// How many bombs its spare wild cards can complete.
    fn soft_bombs(&self) -> usize {
        let (mut wilds, mut bombs) = (usize::from(self.plan.spare_wilds), 0);
        for missing in 1..=3 {
            let ranks = self.plan.loose.exactly(4 - missing as u8) - RankSet::JOKERS;
            let completed = ranks.size().min(wilds / missing);
            (wilds, bombs) = (wilds - completed * missing, bombs + completed);
        }
        bombs
    }
}

const SUMMARY_SLOTS: usize = 10;
const CHAINED_SLOT: usize = Rank::COUNT;
const CHAINS_SLOT: usize = CHAINED_SLOT + 12;
const SUMMARY_SLOT: usize = CHAINS_SLOT + MOST_CHAINS;
const SLOTS: usize = SUMMARY_SLOT + SUMMARY_SLOTS;
const _: () = assert!(SLOTS.is_multiple_of(8) && SLOTS <= 64);
const NO_INPUT: u16 = u16::MAX;

/// A hand's inputs. Each fact has a slot, so that what a move changes is found by comparing.
#[derive(Clone, Copy)]
pub struct PlannedShape {
    slots: [u16; SLOTS],
    /// A bit for each slot that has an input.
    filled: u64,
    /// Groups that cannot be beaten, less those that can.
    pub margin: isize,
}

impl PlannedShape {
    /// That of a seat which the table lacks.
    pub const ABSENT: Self = Self { slots: [NO_INPUT; SLOTS], filled: 0, margin: 0 };

    #[inline]
    pub fn new(hand: &PlannedHand, reach: &Reach) -> Self {
        let (plan, mut shape) = (&hand.plan, Self::ABSENT);
        // By width, how many groups can be beaten and how many cannot.
        let mut groups = [[0usize; 2]; 3];
        let (mut losers, mut winners) = (0, usize::from(plan.bombs + plan.spare_wilds.div_ceil(2)));
        for rank in plan.loose.ranks() {
            let count = plan.loose.count(rank);
            let threat = if count <= 3 { reach.threat(count, rank) } else { 0 };
            shape.fill(rank.index(), LOOSE.at([rank.index(), usize::from(count) - 1, threat]));
            if count <= 3 {
                groups[usize::from(count) - 1][usize::from(threat == 0)] += 1;
                winners += usize::from(threat == 0);
                losers += usize::from(threat > 0 && (count == 3 || plan.unattached.contains(rank)));
            }
        }
        for rank in (hand.naturals - plan.loose).ranks() {
            shape.fill(CHAINED_SLOT + rank.index(), CHAINED.at([rank.index()]));
        }
        for (slot, chain) in (CHAINS_SLOT..).zip(plan.chains.iter().flatten()) {
            let is_beatable = reach.over(*chain) > 0;
            *(if is_beatable { &mut losers } else { &mut winners }) += 1;
            let width = usize::from(chain.kind.width());
            shape.fill(slot, CHAIN_TOP.at([width - 1, chain.rank.index(), is_beatable.into()]));
        }
        let (plays, spare) = (usize::from(plan.plays), usize::from(plan.spare_wilds));
        let best_bomb = hand.best_bomb.map_or([0, 0], |bomb| match bomb.kind {
            Kind::Bomb => [(bomb.size() - 3).min(5), bomb.rank.index() / 3],
            _ => [6, 0],
        });
        let summary: [u16; SUMMARY_SLOTS] = [
            PLAYS.at([plays, plan.bombs.into()]),
            CARDS.at([hand.to_shed]),
            WILDS.at([hand.wilds, spare]),
            WILD_PLAYS.at([spare, plays]),
            SOFT_BOMBS.at([
                plan.bombs.into(),
                if spare > 0 { hand.soft_bombs() } else { 0 },
                groups[2][0] + groups[2][1],
            ]),
            SINGLES.at(groups[0]),
            PAIRS.at(groups[1]),
            BALANCE.at([losers, winners]),
            SECOND_WEAKEST.at([{ plan.unattached }.nth(1).map_or(Rank::COUNT, Rank::index)]),
            BEST_BOMB.at(best_bomb),
        ];
        (SUMMARY_SLOT..).zip(summary).for_each(|(slot, input)| shape.fill(slot, input));
        Self { margin: winners as isize - losers as isize, ..shape }
    }

    #[inline]
    fn fill(&mut self, slot: usize, input: u16) {
        self.slots[slot] = input;
        self.filled |= 1 << slot;
    }

    /// Switches the inputs on, in the block that begins at `start`.
    #[inline]
    pub fn write(&self, start: usize, inputs: &mut Inputs) {
        self.write_slots(self.filled, start, &mut inputs.on);
    }

    /// Turns the inputs of `before` into these.
    #[inline]
    pub fn write_changes(&self, before: &Self, start: usize, inputs: &mut Inputs) {
        let changed = self.differences(before);
        self.write_slots(changed & self.filled, start, &mut inputs.on);
        before.write_slots(changed & before.filled, start, &mut inputs.off);
    }

    /// A bit for each slot that differs. A branch for each would often be mispredicted.
    #[inline]
    fn differences(&self, other: &Self) -> u64 {
        /// Moves the lowest bit of each byte into the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let differs: [u8; SLOTS] =
            std::array::from_fn(|at| (self.slots[at] != other.slots[at]).into());
        let by_eights = differs.as_chunks::<8>().0.iter().rev();
        by_eights.fold(0, |bits, &eight| {
            bits << 8 | u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56
        })
    }

    #[inline]
    fn write_slots<const N: usize>(
        &self,
        mut slots: u64,
        start: usize,
        inputs: &mut ArrayVec<u16, N>,
    ) {
        while slots != 0 {
            inputs.push(start as u16 + self.slots[slots.trailing_zeros() as usize]);
            slots &= slots - 1;
        }
    }
}

/// How a hand can beat a play, from not at all to at no cost.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answer {
    None,
    Bomb,
    WithWilds,
    ByBreaking,
    Loose,
}

impl Answer {
    pub const COUNT: usize = 5;

    /// The cheapest answer to `group`, and the highest rank at which `hand` has its shape.
    #[inline]
    pub fn of(rules: &Rules, hand: &PlannedHand, group: Group) -> (Self, Option<Rank>) {
        let bombs = hand.best_bomb.is_some_and(|bomb| bomb.beats(group));
        let by_bomb = (if bombs { Self::Bomb } else { Self::None }, None);
        if group.kind.is_bomb() || group.size() > hand.naturals.len() + hand.wilds {
            return by_bomb;
        }
        let tops = rules.tops_within_reach(group.kind, group.length, hand.naturals, hand.wilds);
        let has_a_natural =
            |&top: &Rank| !(RankSet::run(top, group.length) & hand.naturals.ranks()).is_empty();
        // Wild cards reach every rank, so trying each would be slow.
        let tops = if group.length == 1 { tops & hand.naturals.ranks() } else { tops };
        let Some(highest) = (tops & RankSet::above(group.rank)).rfind(has_a_natural) else {
            return by_bomb;
        };
        let loose = hand.plan.loose;
        let answer =
            if !group.higher_bodies(loose.only(loose.exactly(group.kind.width()))).is_empty() {
                Self::Loose
            } else if group.higher_bodies(hand.naturals).is_empty() {
                Self::WithWilds
            } else {
                Self::ByBreaking
            };
        (answer, Some(highest))
    }
}
