//! Tichu cards, and how they are written.

use std::str::FromStr;

/// How many cards a player holds when the deal is complete.
pub const FULL_HAND: usize = 14;

/// A card without its suit: 0 to 12 are the two to the ace, and the special cards follow.
pub(super) type Face = usize;

pub(super) const FACES: usize = 17;
pub(super) const ACE: Face = 12;
pub(super) const DRAGON: Face = 13;
pub(super) const PHOENIX: Face = 14;
pub(super) const MAH_JONG: Face = 15;
pub(super) const DOG: Face = 16;

const LETTERS: &[u8; FACES] = b"23456789TJQKADPMd";
const SPECIALS: [&str; 4] = ["Dragon", "Phoenix", "Mah Jong", "Dog"];

/// Jade, swords, pagodas and stars: by colour, or as an ordinary deck stands in for them.
const SUITS: [[char; 3]; 4] = [['g', '♣', '♧'], ['k', '♠', '♤'], ['b', '♦', '♢'], ['r', '♥', '♡']];

/// How many cards of `face` the deck has.
pub(super) const fn copies(face: Face) -> u8 {
    if face <= ACE { 4 } else { 1 }
}

/// Why some text is not cards of one deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CardsError {
    /// A character that spells nothing.
    #[error("{0:?} is not a card: the cards are 23456789TJQKA, D, P, M and d, and case matters")]
    Unknown(char),
    /// A suit that follows no rank.
    #[error("the suit {0:?} must follow a rank from 2 to A (as a card, case matters)")]
    StraySuit(char),
    /// A rank, five times.
    #[error("a fifth {0}: the deck has four")]
    Fifth(char),
    /// A special card, twice.
    #[error("a second {0}: the deck has one")]
    Second(&'static str),
    /// A rank and a suit, twice.
    #[error("a second {0}{1}: the deck has one")]
    SecondOfSuit(char, char),
}

/// Some cards of one deck, each with or without its suit.
///
/// ```
/// use qipai::tichu::{Cards, CardsError};
///
/// assert_eq!("D Ag 8g 10♠".parse::<Cards>()?.len(), 4);
/// assert_eq!("DD".parse::<Cards>(), Err(CardsError::Second("Dragon")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cards {
    pub(super) counts: [u8; FACES],
    /// A bit for each suit that was given.
    pub(super) suits: [u8; FACES],
}

impl Cards {
    /// How many cards the deck has.
    pub const DECK: usize = 56;

    /// How many cards there are.
    pub fn len(&self) -> usize {
        self.counts.iter().map(|&count| usize::from(count)).sum()
    }

    /// Whether there are no cards.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(super) fn has_any_suit(&self) -> bool {
        self.suits != [0; FACES]
    }

    pub(super) fn has_every_suit(&self) -> bool {
        (0..=ACE).all(|rank| self.suits[rank].count_ones() == self.counts[rank].into())
    }

    /// These and `other` together, if one deck has them.
    pub(super) fn joined(mut self, other: &Self) -> Result<Self, CardsError> {
        for face in 0..FACES {
            for _ in 0..other.counts[face] {
                self.add(face)?;
            }
            for suit in (0..SUITS.len()).filter(|suit| other.suits[face] >> suit & 1 == 1) {
                self.add_suit(face, suit)?;
            }
        }
        Ok(self)
    }

    fn add(&mut self, face: Face) -> Result<(), CardsError> {
        if self.counts[face] == copies(face) {
            return Err(match face.checked_sub(DRAGON) {
                Some(special) => CardsError::Second(SPECIALS[special]),
                None => CardsError::Fifth(LETTERS[face].into()),
            });
        }
        self.counts[face] += 1;
        Ok(())
    }

    fn add_suit(&mut self, rank: Face, suit: usize) -> Result<(), CardsError> {
        if self.suits[rank] >> suit & 1 == 1 {
            return Err(CardsError::SecondOfSuit(LETTERS[rank].into(), SUITS[suit][0]));
        }
        self.suits[rank] |= 1 << suit;
        Ok(())
    }
}

/// Reads `D23468AA` or `D Ag 8g 10♠`. Lower case is never folded: a line that had lost its
/// capitals would turn the Dragon into the Dog.
impl FromStr for Cards {
    type Err = CardsError;

    fn from_str(text: &str) -> Result<Self, CardsError> {
        let mut cards = Self::default();
        let mut awaiting_suit = None;
        let mut marks = text.chars().map(from_full_width).peekable();
        while let Some(mark) = marks.next() {
            let is_ten = mark == '1' && marks.next_if_eq(&'0').is_some();
            let letter = if is_ten { 'T' } else { mark };
            if let Some(face) = LETTERS.iter().position(|&known| char::from(known) == letter) {
                cards.add(face)?;
                awaiting_suit = Some(face).filter(|&face| face <= ACE);
            } else if let Some(suit) = SUITS.iter().position(|marks| marks.contains(&mark)) {
                cards.add_suit(awaiting_suit.take().ok_or(CardsError::StraySuit(mark))?, suit)?;
            } else if mark.is_whitespace() || ",-\u{FE0E}\u{FE0F}\u{FEFF}".contains(mark) {
                awaiting_suit = None;
            } else {
                return Err(CardsError::Unknown(mark));
            }
        }
        Ok(cards)
    }
}

fn from_full_width(mark: char) -> char {
    let ascii = u32::from(mark).checked_sub(0xFEE0).and_then(char::from_u32);
    ascii.filter(char::is_ascii_graphic).unwrap_or(mark)
}
