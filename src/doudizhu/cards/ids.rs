//! The numbers that a server gives its cards.

use super::{Card, Cards, Hand, Rank};

/// Why some ids are not cards, or not an encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IdError {
    /// An id that the encoding lacks.
    #[error("{0} is not a card id in the encoding set by the `ids` option")]
    Unknown(i64),
    /// One card's id, given twice.
    #[error("card id {0} is repeated")]
    Repeated(i64),
    /// More cards of a rank than there are.
    #[error("too many cards of rank {0}: one deck has {copies}", copies = .0.copies())]
    Surplus(Rank),
}

/// An encoding of cards as integers.
///
/// If any rank has several ids, each id is one card: the rank's copies, in ascending order of id.
/// Otherwise an id is a rank, and repeats.
///
/// ```
/// use qipai::doudizhu::cards::Ids;
///
/// let (_, hex) = Ids::presets().into_iter().find(|(name, _)| *name == "hex").unwrap();
/// let cards = hex.read([0x4F, 0x13])?;
/// assert_eq!(cards.ranks().to_string(), "3R");
/// assert_eq!(hex.write(cards).collect::<Vec<_>>(), [0x13, 0x4F]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ids {
    /// Ascending by id.
    by_id: Vec<(i64, Card)>,
    by_card: [Option<i64>; Card::COUNT],
    deck: Cards,
    suited: bool,
}

/// A preset's name, the id of the ordinary card of a rank index and suit, and the jokers' ids.
type Preset = (&'static str, fn(i64, i64) -> i64, [i64; 2]);

const PRESETS: [Preset; 7] = [
    ("rank", |rank, _| rank + 3, [16, 17]),
    ("classic", |rank, suit| 4 * rank + suit, [52, 56]),
    ("botzone", |rank, suit| 4 * rank + suit, [52, 53]),
    ("openspiel", |rank, suit| 13 * suit + rank, [52, 53]),
    ("douzero", |rank, _| if rank == 12 { 17 } else { rank + 3 }, [20, 30]),
    ("ace_first", |rank, suit| 13 * suit + (rank + 2) % 13 + 1, [53, 54]),
    ("hex", |rank, suit| 16 * suit + (rank + 2) % 13 + 1, [0x4E, 0x4F]),
];

impl Ids {
    /// The presets, by their public names.
    pub fn presets() -> [(&'static str, Self); 7] {
        PRESETS.map(|preset| (preset.0, Self::from_preset(preset)))
    }

    fn from_preset((_, ordinary, jokers): Preset) -> Self {
        let id = |card: Card| match card.index().checked_sub(52) {
            Some(joker) => jokers[joker],
            None => ordinary(card.rank().index() as i64, card.copy().into()),
        };
        let mut ranks: Vec<_> = Cards::DECK.map(|card| (id(card), card.rank())).collect();
        ranks.dedup();
        Self::new(ranks).expect("the presets are valid")
    }

    /// The encoding with these ids. It need not cover the deck.
    pub fn new(mut ranks: Vec<(i64, Rank)>) -> Result<Self, IdError> {
        ranks.sort_unstable();
        let mut counts = Hand::EMPTY;
        let mut by_id: Vec<(i64, Card)> = Vec::with_capacity(ranks.len());
        let mut by_card = [None; Card::COUNT];
        for (id, rank) in ranks {
            if by_id.last().is_some_and(|&(previous, _)| previous == id) {
                return Err(IdError::Repeated(id));
            }
            let card = Card::new(rank, counts.count(rank)).filter(|card| !card.is_of_second_deck());
            let card = card.ok_or(IdError::Surplus(rank))?;
            counts += Hand::of(rank, 1);
            by_id.push((id, card));
            by_card[card.index()] = Some(id);
        }
        let suited = !counts.at_least(2).is_empty();
        if !suited {
            let firsts = by_card;
            for card in Cards::DECK {
                by_card[card.index()] = firsts[card.index() - usize::from(card.copy())];
            }
        }
        let deck = Cards::DECK.filter(|card| by_card[card.index()].is_some()).collect();
        Ok(Self { by_id, by_card, deck, suited })
    }

    /// Whether ids tell the cards of a rank apart.
    pub fn has_suits(&self) -> bool {
        self.suited
    }

    /// The cards that have an id.
    pub fn deck(&self) -> Cards {
        self.deck
    }

    /// `cards` and the card with `id`.
    pub fn add(&self, cards: Cards, id: i64) -> Result<Cards, IdError> {
        let at = self.by_id.binary_search_by_key(&id, |&(id, _)| id);
        let card = self.by_id[at.map_err(|_| IdError::Unknown(id))?].1;
        if self.suited {
            return cards.with(card).ok_or(IdError::Repeated(id));
        }
        let rank = card.rank();
        (0..rank.copies())
            .find_map(|copy| cards.with(Card::new(rank, copy)?))
            .ok_or(IdError::Surplus(rank))
    }

    /// The cards with these ids.
    pub fn read(&self, ids: impl IntoIterator<Item = i64>) -> Result<Cards, IdError> {
        ids.into_iter().try_fold(Cards::EMPTY, |cards, id| self.add(cards, id))
    }

    /// The ids of those of `cards` that have one, by ascending rank.
    pub fn write(&self, cards: Cards) -> impl Iterator<Item = i64> {
        cards.filter_map(|card| *self.by_card.get(card.index())?)
    }
}

/// Each card's id is its rank's number.
impl Default for Ids {
    fn default() -> Self {
        Self::from_preset(PRESETS[0])
    }
}
