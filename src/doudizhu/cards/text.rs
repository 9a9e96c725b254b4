//! Reading cards as people type them.

use std::cmp::Reverse;
use std::str::FromStr;

use super::ambiguous::first_ambiguous;
use super::{Deck, Hand, Rank, Supply, Surplus};

/// Why some text is not cards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    /// The length in bytes, which is over [`Letters::MAX_TEXT`].
    #[error("{0} bytes of text are too long: the limit is {max}", max = Letters::MAX_TEXT)]
    TooLong(usize),
    /// Bytes in another encoding, or cut short.
    #[error("the text is not valid UTF-8")]
    NotUtf8,
    /// A character that spells nothing.
    #[error("{0:?} is not a card")]
    Unknown(char),
    /// A character that is one card in one program and another in the next.
    #[error("programs disagree on which card {0:?} is")]
    Disputed(char),
    /// A word between separators that is one card in some programs, and two cards here.
    #[error("{0:?} is ambiguous: it is one card in some programs, and two cards in others")]
    Ambiguous(String),
    /// More cards of a rank than there are.
    #[error(transparent)]
    Surplus(#[from] Surplus),
    /// Suits alone, which would otherwise be taken for a pass.
    #[error("a suit needs a rank")]
    SuitAlone,
    /// A new spelling that is empty, too long or one too many.
    #[error(
        "there may be {count} spellings, each of 1 to {size} bytes",
        count = Letters::MAX_SPELLINGS,
        size = Letters::MAX_SPELLING
    )]
    SpellingLimit,
    /// A new spelling that would make results read back as other cards.
    #[error("{0:?} already means other cards in results, and cannot be changed")]
    Reserved(String),
}

impl TextError {
    /// Whether a spelling added to [`Letters`] would settle what the text means.
    pub fn needs_a_spelling(&self) -> bool {
        matches!(self, Self::Disputed(_) | Self::Ambiguous(_))
    }
}

/// The usual spellings of the cards, and any that a server adds.
///
/// ```
/// use qipai::doudizhu::cards::{Letters, Rank, TextError};
///
/// let mut letters = Letters::default();
/// assert_eq!(letters.read("3X"), Err(TextError::Disputed('X')));
/// letters.add("X", Some(Rank::BLACK_JOKER))?;
/// assert_eq!(letters.read("x3")?.to_string(), "3B");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Letters {
    /// Longest first. No rank is a pass.
    extra: Vec<(String, Option<Rank>)>,
    /// Whether one of them is made of the letters of cards, as `BJ` is.
    shadows_plain: bool,
}

impl Letters {
    /// The longest text that is read, in bytes: room for a whole deck in the widest spelling.
    pub const MAX_TEXT: usize = 1024;
    /// The most spellings that may be added.
    pub const MAX_SPELLINGS: usize = 128;
    /// The longest spelling that may be added, in bytes.
    pub const MAX_SPELLING: usize = 32;

    /// Adds a spelling of `rank`, or of the pass. It is read in either case, unless the other case
    /// is given a meaning too.
    pub fn add(&mut self, spelling: &str, rank: Option<Rank>) -> Result<(), TextError> {
        if spelling.len() > Self::MAX_SPELLING || self.extra.len() == Self::MAX_SPELLINGS {
            return Err(TextError::SpellingLimit);
        }
        let spelling: String = spelling.trim().chars().map(narrow).collect();
        if spelling.is_empty() {
            return Err(TextError::SpellingLimit);
        }
        if let Ok(usual) = spelling.parse::<Hand>()
            && usual.to_string().eq_ignore_ascii_case(&spelling)
            && rank.is_none_or(|rank| usual != Hand::of(rank, 1))
        {
            return Err(TextError::Reserved(spelling));
        }
        let is_card = |letter: char| Rank::from_letter(letter.to_ascii_uppercase()).is_some();
        self.shadows_plain |= spelling.chars().all(is_card);
        self.extra.push((spelling, rank));
        // A total order, so that reading does not depend on the order of adding.
        self.extra.sort_by_cached_key(|(text, rank)| (Reverse(text.len()), text.clone(), *rank));
        Ok(())
    }

    /// Those that have been added.
    pub fn spellings(&self) -> impl Iterator<Item = (&str, Option<Rank>)> {
        self.extra.iter().map(|(spelling, rank)| (spelling.as_str(), *rank))
    }

    /// Whether these letters agree with [`Hand::from_plain`] on all that it reads.
    fn keeps_plain_text(&self) -> bool {
        !self.shadows_plain
    }

    /// Reads cards of one deck in any order and letter case. Separators and suits are skipped; a pass is empty.
    pub fn read(&self, text: impl AsRef<[u8]>) -> Result<Hand, TextError> {
        self.read_from(Deck::One, text)
    }

    /// As [`Letters::read`], for the cards of any `supply`.
    ///
    /// ```
    /// use qipai::doudizhu::cards::{Deck, Letters};
    ///
    /// assert_eq!(Letters::default().read_from(Deck::Two, "RR 33333")?.to_string(), "33333RR");
    /// assert!(Letters::default().read_from(Deck::Short, "3").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn read_from(
        &self,
        supply: impl Into<Supply>,
        text: impl AsRef<[u8]>,
    ) -> Result<Hand, TextError> {
        let (supply, text) = (supply.into(), text.as_ref());
        if self.keeps_plain_text()
            && let Some(hand) = Hand::from_plain(text)
            && supply.ranks().contains(hand)
        {
            return Ok(hand);
        }
        self.read_each(supply, text, &mut drop)
    }

    /// The same cards in the order written.
    pub fn read_in_order(
        &self,
        supply: impl Into<Supply>,
        text: impl AsRef<[u8]>,
    ) -> Result<Vec<Rank>, TextError> {
        let mut ranks = Vec::new();
        self.read_each(supply.into(), text.as_ref(), &mut |rank| ranks.push(rank))?;
        Ok(ranks)
    }

    fn read_each(
        &self,
        supply: Supply,
        text: &[u8],
        visit: &mut dyn FnMut(Rank),
    ) -> Result<Hand, TextError> {
        if text.len() > Self::MAX_TEXT {
            return Err(TextError::TooLong(text.len()));
        }
        let text = str::from_utf8(text).map_err(|_| TextError::NotUtf8)?;
        if text.is_ascii() {
            self.read_narrow(supply, text, visit)
        } else {
            self.read_narrow(supply, &text.chars().map(narrow).collect::<String>(), visit)
        }
    }

    fn read_narrow(
        &self,
        supply: Supply,
        text: &str,
        visit: &mut dyn FnMut(Rank),
    ) -> Result<Hand, TextError> {
        if self.is_pass(text) {
            return Ok(Hand::EMPTY);
        }
        if let Some(word) = self.ambiguous_word(text) {
            return Err(TextError::Ambiguous(word.into()));
        }
        let (mut hand, mut rest) = (Hand::EMPTY, text);
        while let Some(first) = rest.chars().next() {
            let usual = usual_card(rest, first);
            let extra = self
                .extra_card(rest)
                .filter(|&(_, size)| usual.is_none_or(|(_, usual_size)| size >= usual_size));
            let size = match extra.or(usual) {
                Some((rank, size)) => {
                    hand = supply.add(hand, rank)?;
                    visit(rank);
                    size
                }
                None if is_separator(first) || is_suit(first) => first.len_utf8(),
                None if "XDSW1".contains(first.to_ascii_uppercase()) => {
                    return Err(TextError::Disputed(first));
                }
                None => return Err(TextError::Unknown(first)),
            };
            rest = &rest[size..];
        }
        if hand.is_empty() && text.contains(is_suit) { Err(TextError::SuitAlone) } else { Ok(hand) }
    }

    fn ambiguous_word<'a>(&self, text: &'a str) -> Option<&'a str> {
        let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
        let is_spelled =
            |word: &str| self.longest(word).is_some_and(|(_, size)| size == word.len());
        first_ambiguous(&words, text.contains(','), is_spelled)
    }

    fn is_pass(&self, text: &str) -> bool {
        let word = text.trim_matches(is_separator);
        word.eq_ignore_ascii_case("pass")
            || self.longest(word).is_some_and(|(rank, size)| rank.is_none() && size == word.len())
            || self.extra.iter().any(|(spelling, rank)| rank.is_none() && spelling == text.trim())
    }

    fn extra_card(&self, text: &str) -> Option<(Rank, usize)> {
        self.longest(text).and_then(|(rank, size)| Some((rank?, size)))
    }

    /// The longest added spelling that `text` starts with; of equals, the one in the same case.
    fn longest(&self, text: &str) -> Option<(Option<Rank>, usize)> {
        let starts = |(spelling, _): &&(String, _)| {
            text.get(..spelling.len()).is_some_and(|start| start.eq_ignore_ascii_case(spelling))
        };
        let fit = |(spelling, _): &&(String, _)| (spelling.len(), text.starts_with(spelling));
        let (spelling, rank) = self.extra.iter().filter(starts).max_by_key(fit)?;
        Some((*rank, spelling.len()))
    }
}

/// Reads typed text in the usual spellings.
impl FromStr for Hand {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Letters::default().read(text)
    }
}

impl Hand {
    /// Quickly reads cards of one deck in nothing but `3456789TJQKA2BR`, which is most of what servers send.
    fn from_plain(text: &[u8]) -> Option<Hand> {
        static BY_BYTE: [Hand; 256] = {
            let mut cards = [Hand::EMPTY; 256];
            let mut index = 0;
            while let Some(rank) = Rank::from_index(index) {
                cards[rank.letter() as usize] = Hand::of(rank, 1);
                index += 1;
            }
            cards
        };
        text.iter().try_fold(Hand::EMPTY, |hand, &byte| {
            let card = BY_BYTE[usize::from(byte)];
            hand.checked_add(card).filter(|_| !card.is_empty())
        })
    }
}

/// The card that `text`, which starts with `first`, starts with, and its length in bytes.
fn usual_card(text: &str, first: char) -> Option<(Rank, usize)> {
    let (letter, size) = match first {
        '0' => ('T', 1),
        '1' if text.starts_with("10") => ('T', 2),
        '小' if text.starts_with("小王") => ('B', "小王".len()),
        '大' if text.starts_with("大王") => ('R', "大王".len()),
        _ => (first.to_ascii_uppercase(), 1),
    };
    Some((Rank::from_letter(letter)?, size))
}

/// A full-width character's ASCII twin; any other character itself.
pub fn narrow(wide: char) -> char {
    match wide {
        '！'..='～' => char::from((u32::from(wide) - 0xFEE0) as u8),
        _ => wide,
    }
}

/// Besides what people type, the invisible marks that come with pasted text and emoji suits.
fn is_separator(mark: char) -> bool {
    mark.is_whitespace()
        || matches!(mark, ',' | '、' | '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
        || matches!(mark, '\u{200B}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}')
}

fn is_suit(mark: char) -> bool {
    matches!(mark, '♠'..='♧')
}
