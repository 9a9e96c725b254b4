//! Cards told apart within their rank.

use std::ops::{BitOr, Sub};

use super::{Hand, Rank};

/// One of the 54 cards. Suits never matter in play, so it is just a rank and which copy of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// How many cards the deck has.
    pub const COUNT: usize = 54;

    /// The card at `index`: four to a rank from the threes, then the two jokers.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// That `copy` of `rank`, counted from 0, if the deck has so many.
    pub fn new(rank: Rank, copy: u8) -> Option<Self> {
        (copy < rank.copies()).then(|| Self(Self::first(rank).0 + copy))
    }

    /// 0 to 53.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The card's rank.
    pub fn rank(self) -> Rank {
        let index = if self.0 == 53 { 14 } else { self.index() / 4 };
        Rank::from_index(index).expect("54 cards have 15 ranks")
    }

    /// Which card of its rank this is: 0 to 3.
    pub fn copy(self) -> u8 {
        self.0 - Self::first(self.rank()).0
    }

    fn first(rank: Rank) -> Self {
        Self((4 * rank.index() as u8).min(53))
    }
}

/// A set of cards, which iterates in ascending order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cards(u64);

impl Cards {
    /// No cards.
    pub const EMPTY: Self = Self(0);
    /// All 54 cards.
    pub const DECK: Self = Self((1 << Card::COUNT) - 1);

    /// How many cards there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no cards.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether all of `cards` are here.
    pub const fn contains(self, cards: Self) -> bool {
        self.0 & cards.0 == cards.0
    }

    /// These cards and `card`, unless it is here already.
    pub fn with(self, card: Card) -> Option<Self> {
        (self.0 >> card.0 & 1 == 0).then_some(Self(self.0 | 1 << card.0))
    }

    /// The cards without their suits.
    pub fn ranks(self) -> Hand {
        self.map(Card::rank).collect()
    }

    /// The lowest copies here that make up `ranks`, unless some are missing.
    pub fn pick(self, ranks: Hand) -> Option<Self> {
        ranks.cards().try_fold(Self::EMPTY, |picked, rank| {
            let copies = ((1 << rank.copies()) - 1) << Card::first(rank).0;
            picked.with(Self((self - picked).0 & copies).next()?)
        })
    }
}

impl Iterator for Cards {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        let card = Card::from_index(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(card)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (Self::len(*self), Some(Self::len(*self)))
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().fold(0, |bits, card| bits | 1 << card.0))
    }
}

impl BitOr for Cards {
    type Output = Self;

    fn bitor(self, cards: Self) -> Self {
        Self(self.0 | cards.0)
    }
}

impl Sub for Cards {
    type Output = Self;

    fn sub(self, cards: Self) -> Self {
        Self(self.0 & !cards.0)
    }
}
