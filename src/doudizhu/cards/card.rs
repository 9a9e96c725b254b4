//! Cards told apart within their rank.

use std::ops::{BitOr, Sub};

use super::{Hand, Rank};

/// The most cards of one rank: four in each of two decks.
const COPIES: u8 = 8;

/// A card of one or two decks. Suits never matter in play, so it is just a rank and which copy of
/// it. The copies of the second deck follow those of the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// How many cards one deck has.
    pub const COUNT: usize = 54;
    /// How many cards of one rank two decks have.
    pub const COPIES: usize = COPIES as usize;

    /// The card at `index`: four to a rank from the threes, then the two jokers, and then the
    /// second deck likewise.
    pub fn from_index(index: usize) -> Option<Self> {
        let (deck, place) = (u8::try_from(index / Self::COUNT).ok()?, index % Self::COUNT);
        let (rank, suit) = match place {
            53 => (Rank::RED_JOKER, 0),
            _ => (Rank::from_index(place / 4)?, place as u8 % 4),
        };
        Self::new(rank, deck.checked_mul(rank.copies())?.checked_add(suit)?)
    }

    /// That `copy` of `rank`, counted from 0, if two decks have so many.
    pub fn new(rank: Rank, copy: u8) -> Option<Self> {
        (copy < 2 * rank.copies()).then(|| Self(COPIES * rank.index() as u8 + copy))
    }

    /// 0 to 53 in the first deck, and 54 to 107 in the second.
    pub fn index(self) -> usize {
        let place = (4 * self.rank().index()).min(53) + usize::from(self.suit());
        if self.is_of_second_deck() { Self::COUNT + place } else { place }
    }

    /// The card's rank.
    pub fn rank(self) -> Rank {
        Rank::from_index((self.0 / COPIES).into()).expect("every card has a rank")
    }

    /// Which card of its rank this is: 0 to 7.
    pub fn copy(self) -> u8 {
        self.0 % COPIES
    }

    /// Which card of its rank and deck this is: 0 to 3.
    pub fn suit(self) -> u8 {
        self.copy() & (self.rank().copies() - 1)
    }

    /// Whether only a game with two decks has this card.
    pub fn is_of_second_deck(self) -> bool {
        self.copy() >= self.rank().copies()
    }

    /// The card of the other deck that looks the same.
    pub fn twin(self) -> Self {
        Self(self.0 ^ self.rank().copies())
    }
}

/// A set of cards, which iterates in ascending order. It has a byte for each rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
// Lua aligns its userdata to eight bytes only.
#[repr(Rust, packed(8))]
pub struct Cards(u128);

impl Cards {
    /// No cards.
    pub const EMPTY: Self = Self(0);
    /// All 54 cards of one deck.
    pub const DECK: Self = Self(0x01_01_0F_0F_0F_0F_0F_0F_0F_0F_0F_0F_0F_0F_0F);
    /// All 108 cards of two.
    pub const TWO_DECKS: Self = Self(0x03_03_FF_FF_FF_FF_FF_FF_FF_FF_FF_FF_FF_FF_FF);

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

    /// Whether `card` is here.
    pub const fn has(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    /// These cards and `card`, unless it is here already.
    pub fn with(self, card: Card) -> Option<Self> {
        (!self.has(card)).then_some(Self(self.0 | 1 << card.0))
    }

    /// The cards without their suits.
    pub fn ranks(self) -> Hand {
        Hand::from_counts(
            count_each_byte(self.0 as u64) | count_each_byte((self.0 >> 64) as u64) << 32,
        )
    }

    /// The lowest copies here that make up `ranks`, unless some are missing.
    pub fn pick(self, ranks: Hand) -> Option<Self> {
        let (held, mut picked) = (self.0.to_le_bytes(), [0; 16]);
        for rank in ranks.ranks() {
            let mut unpicked = held[rank.index()];
            for _ in 0..ranks.count(rank) {
                unpicked &= unpicked.checked_sub(1)?;
            }
            picked[rank.index()] = held[rank.index()] - unpicked;
        }
        Some(Self(u128::from_le_bytes(picked)))
    }

    /// Cards from here that look like `wanted`, from whichever deck, unless some are missing.
    pub fn pick_alike(self, mut wanted: Self) -> Option<Self> {
        wanted.try_fold(Self::EMPTY, |picked, card| {
            picked.with([card, card.twin()].into_iter().find(|&each| (self - picked).has(each))?)
        })
    }
}

impl Iterator for Cards {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        let card = (!self.is_empty()).then(|| Card(self.0.trailing_zeros() as u8))?;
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

/// How many bits each byte of `word` has, as eight 4-bit counts.
fn count_each_byte(word: u64) -> u64 {
    let by_two = word - (word >> 1 & 0x5555_5555_5555_5555);
    let by_four = (by_two & 0x3333_3333_3333_3333) + (by_two >> 2 & 0x3333_3333_3333_3333);
    let by_byte = (by_four + (by_four >> 4)) & 0x0F0F_0F0F_0F0F_0F0F;
    // The gaps between the counts are closed in three steps.
    let packed = (by_byte | by_byte >> 4) & 0x00FF_00FF_00FF_00FF;
    let packed = (packed | packed >> 8) & 0x0000_FFFF_0000_FFFF;
    (packed | packed >> 16) & 0xFFFF_FFFF
}
