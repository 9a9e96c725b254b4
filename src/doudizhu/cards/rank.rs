//! Ranks and sets of ranks.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

const LETTERS: &[u8; Rank::COUNT] = b"3456789TJQKA2BR";

/// The lowest bit of each rank's four.
pub(super) const ONES: u64 = 0x0111_1111_1111_1111;

/// A card's rank, ordered from the three to the red joker.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// How many ranks there are.
    pub const COUNT: usize = 15;
    /// The lowest rank.
    pub const THREE: Self = Self(0);
    /// The highest rank that the short deck lacks.
    pub const FOUR: Self = Self(1);
    /// The highest rank with a number.
    pub const TEN: Self = Self(7);
    /// The highest rank that a chain may hold.
    pub const ACE: Self = Self(11);
    /// The highest rank with suits.
    pub const TWO: Self = Self(12);
    /// The small joker.
    pub const BLACK_JOKER: Self = Self(13);
    /// The big joker.
    pub const RED_JOKER: Self = Self(14);

    /// Every rank, ascending.
    pub fn all() -> RankSet {
        RankSet::ALL
    }

    /// The rank at `index`, counting the three as 0.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// The rank with the public `number`: 3 to 17.
    pub fn from_number(number: i64) -> Option<Self> {
        Self::from_index(usize::try_from(number).ok()?.checked_sub(3)?)
    }

    /// The rank written as one of `3456789TJQKA2BR`.
    pub fn from_letter(letter: char) -> Option<Self> {
        LETTERS.iter().position(|&known| char::from(known) == letter).and_then(Self::from_index)
    }

    /// 0 for the three, up to 14.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The public number: 3 for the three, up to 17.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 + 3
    }

    /// One of `3456789TJQKA2BR`.
    pub const fn letter(self) -> char {
        LETTERS[self.index()] as char
    }

    /// How many cards of this rank one deck holds.
    #[inline]
    pub const fn copies(self) -> u8 {
        if self.0 > Self::TWO.0 { 1 } else { 4 }
    }

    #[inline]
    pub(super) const fn shift(self) -> u32 {
        4 * self.0 as u32
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl fmt::Debug for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of ranks, which iterates in ascending order. Its bits are spaced as a hand's counts are,
/// so that the two convert with one multiplication.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RankSet(pub(super) u64);

impl RankSet {
    /// No rank.
    pub const EMPTY: Self = Self(0);
    /// Every rank.
    pub const ALL: Self = Self(ONES);
    /// The ranks that chains may use: three to ace.
    pub const CHAINABLE: Self = Self(ONES >> 12);
    /// Both jokers.
    pub const JOKERS: Self = Self(0x11 << 52);

    /// Just `rank`.
    #[inline]
    pub const fn of(rank: Rank) -> Self {
        Self(1 << rank.shift())
    }

    /// The ranks higher than `rank`.
    #[inline]
    pub const fn above(rank: Rank) -> Self {
        Self((ONES << 4 << rank.shift()) & ONES)
    }

    /// The `length` consecutive ranks that end at `top`, cut short at the three.
    #[inline]
    pub const fn run(top: Rank, length: u8) -> Self {
        let up_to_top = ONES >> (56 - top.shift());
        let length = if length > 15 { 15 } else { length };
        Self(up_to_top & !(up_to_top >> (4 * length)))
    }

    /// The ranks that end a run of `length` chainable ranks within this set.
    #[inline]
    pub fn run_tops(self, length: u8) -> Self {
        (1..length).fold(self & Self::CHAINABLE, |tops, _| tops & tops.raised())
    }

    /// Each rank moved one up.
    #[inline]
    pub const fn raised(self) -> Self {
        Self((self.0 << 4) & ONES)
    }

    /// Each rank moved one down.
    #[inline]
    pub const fn lowered(self) -> Self {
        Self(self.0 >> 4)
    }

    /// Whether `rank` is in the set.
    #[inline]
    pub const fn contains(self, rank: Rank) -> bool {
        self.0 >> rank.shift() & 1 == 1
    }

    /// Whether the set has no rank.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many ranks the set has.
    #[inline]
    pub const fn size(self) -> usize {
        (self.0.wrapping_mul(ONES) >> 56 & 15) as usize
    }

    /// The lowest rank.
    #[inline]
    pub const fn lowest(self) -> Option<Rank> {
        if self.0 == 0 { None } else { Some(Rank((self.0.trailing_zeros() / 4) as u8)) }
    }

    /// The highest rank.
    #[inline]
    pub const fn highest(self) -> Option<Rank> {
        if self.0 == 0 { None } else { Some(Rank((self.0.ilog2() / 4) as u8)) }
    }
}

impl Iterator for RankSet {
    type Item = Rank;

    #[inline]
    fn next(&mut self) -> Option<Rank> {
        let rank = self.lowest()?;
        self.0 &= self.0 - 1;
        Some(rank)
    }
}

impl DoubleEndedIterator for RankSet {
    #[inline]
    fn next_back(&mut self) -> Option<Rank> {
        let rank = self.highest()?;
        *self = *self - Self::of(rank);
        Some(rank)
    }
}

impl BitAnd for RankSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for RankSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for RankSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
