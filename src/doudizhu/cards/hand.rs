//! Cards without suits.

use std::fmt;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use super::rank::{ONES, Rank, RankSet};

/// Some cards of one or two decks, as fifteen 4-bit counts.
///
/// `+` and `-` are for cards known to fit; outside input goes through the checked forms.
///
/// ```
/// use qipai::doudizhu::cards::{Hand, Rank};
///
/// let hand: Hand = "大王 10 10 3".parse()?;
/// assert_eq!((hand.to_string().as_str(), hand.count(Rank::TEN)), ("3TTR", 2));
/// assert_eq!(hand.checked_sub("33".parse()?), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hand(u64);

impl Hand {
    /// No cards.
    pub const EMPTY: Self = Self(0);
    /// All 54 cards.
    pub const DECK: Self = Self(0x0114_4444_4444_4444);
    /// All 108 cards of two decks.
    pub const TWO_DECKS: Self = Self(2 * Self::DECK.0);
    /// Both jokers.
    pub const ROCKET: Self = Self(RankSet::JOKERS.0);
    /// The most cards that a player of one deck holds, and so the most in one play.
    pub const MAX_HELD: usize = 20;

    /// `count` cards of `rank`; at most fifteen.
    #[inline]
    pub const fn of(rank: Rank, count: u8) -> Self {
        Self((count as u64) << rank.shift())
    }

    /// `count` cards of each of `ranks`; at most fifteen.
    #[inline]
    pub const fn each(ranks: RankSet, count: u8) -> Self {
        Self(ranks.0 * count as u64)
    }

    /// The hand with these [`Hand::bits`].
    #[inline]
    pub(super) const fn from_counts(bits: u64) -> Self {
        Self(bits)
    }

    /// The packed counts, the threes' lowest: a key for hashing. The top four bits are zero.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// How many cards of `rank` there are.
    #[inline]
    pub const fn count(self, rank: Rank) -> u8 {
        (self.0 >> rank.shift() & 15) as u8
    }

    /// How many cards there are.
    #[inline]
    pub const fn len(self) -> usize {
        const LOW: u64 = 0x0F0F_0F0F_0F0F_0F0F;
        (((self.0 & LOW) + (self.0 >> 4 & LOW)).wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
    }

    /// Whether there are no cards.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The ranks held `count` times or more, for a `count` of 1 to 8 and no more than 8 held.
    #[inline]
    pub const fn at_least(self, count: u8) -> RankSet {
        RankSet((self.0 + (8 - count as u64) * ONES) >> 3 & ONES)
    }

    /// The ranks held exactly `count` times, for a `count` of 1 to 7.
    #[inline]
    pub const fn exactly(self, count: u8) -> RankSet {
        RankSet(self.at_least(count).0 & !self.at_least(count + 1).0)
    }

    /// The ranks held.
    #[inline]
    pub const fn ranks(self) -> RankSet {
        let halves = self.0 | self.0 >> 2;
        RankSet((halves | halves >> 1) & ONES)
    }

    /// The cards whose rank is among `ranks`.
    #[inline]
    pub const fn only(self, ranks: RankSet) -> Self {
        Self(self.0 & (ranks.0 * 15))
    }

    /// Whether all of `cards` are here.
    #[inline]
    pub const fn contains(self, cards: Self) -> bool {
        // A count that is too small borrows from the next.
        let borrows = self.0 ^ cards.0 ^ self.0.wrapping_sub(cards.0);
        borrows & (ONES << 4) == 0
    }

    /// Whether both jokers are here, among cards of one deck.
    #[inline]
    pub const fn has_rocket(self) -> bool {
        self.0 & Self::ROCKET.0 == Self::ROCKET.0
    }

    /// How many bombs there are among cards of one deck, the rocket included.
    #[inline]
    pub const fn bombs(self) -> usize {
        self.at_least(4).size() + self.has_rocket() as usize
    }

    /// Both hands together, unless one deck lacks the cards.
    #[inline]
    pub fn checked_add(self, cards: Self) -> Option<Self> {
        (Self::DECK - self).contains(cards).then(|| self + cards)
    }

    /// What is left without `cards`, unless some are not here.
    #[inline]
    pub fn checked_sub(self, cards: Self) -> Option<Self> {
        self.contains(cards).then(|| self - cards)
    }

    /// What is left without those of `cards` that are here.
    #[inline]
    pub const fn saturating_sub(self, cards: Self) -> Self {
        const TOPS: u64 = 8 * ONES;
        let enough_below_top = (self.0 | TOPS) - (cards.0 & !TOPS);
        let enough = (self.0 & !cards.0 | !(self.0 ^ cards.0) & enough_below_top) & TOPS;
        let ranks = RankSet(enough >> 3);
        Self(self.only(ranks).0 - cards.only(ranks).0)
    }

    /// For each rank, how many cards the `length` ranks up to it have. No run may have more than eight.
    ///
    /// ```
    /// use qipai::doudizhu::cards::Hand;
    ///
    /// assert_eq!("3346".parse::<Hand>()?.in_runs(2).to_string(), "33444567");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn in_runs(self, length: u8) -> Self {
        let run = ONES >> (60 - 4 * length);
        Self(self.0.wrapping_mul(run) & (15 * ONES))
    }

    /// Each card's rank, ascending.
    pub fn cards(self) -> impl Iterator<Item = Rank> {
        self.ranks().flat_map(move |rank| std::iter::repeat_n(rank, self.count(rank).into()))
    }
}

/// Collects cards known to come from the decks in use.
impl FromIterator<Rank> for Hand {
    fn from_iter<I: IntoIterator<Item = Rank>>(ranks: I) -> Self {
        ranks.into_iter().fold(Self::EMPTY, |hand, rank| hand + Self::of(rank, 1))
    }
}

impl Add for Hand {
    type Output = Self;

    #[inline]
    fn add(self, cards: Self) -> Self {
        Self(self.0 + cards.0)
    }
}

impl Sub for Hand {
    type Output = Self;

    #[inline]
    fn sub(self, cards: Self) -> Self {
        debug_assert!(self.contains(cards), "{self} lacks {cards}");
        Self(self.0 - cards.0)
    }
}

impl AddAssign for Hand {
    #[inline]
    fn add_assign(&mut self, cards: Self) {
        *self = *self + cards;
    }
}

impl SubAssign for Hand {
    #[inline]
    fn sub_assign(&mut self, cards: Self) {
        *self = *self - cards;
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.cards().map(Rank::letter).collect::<String>())
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}
