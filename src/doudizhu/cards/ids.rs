//! The numbers that a server gives its cards.

use super::{Card, Cards, Deck, Hand, Rank, Supply, Surplus};

/// Why some ids are not cards, or not an encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IdError {
    /// An id that the encoding lacks.
    #[error("{0} is not a card id in the encoding set by the `ids` option")]
    Unknown(i64),
    /// One card's id, given twice.
    #[error("card id {0} is repeated")]
    Repeated(i64),
    /// An id that stands for a card of each of two decks, given a third time.
    #[error("card id {0} comes more than twice")]
    Thrice(i64),
    /// The id of a card that only two decks have.
    #[error("card id {0} is of the second deck, which only four players use")]
    SecondDeck(i64),
    /// More cards of a rank than there are.
    #[error(transparent)]
    Surplus(#[from] Surplus),
}

/// An encoding of cards as integers.
///
/// If any rank has several ids, each id is one card: the rank's copies, in ascending order of id.
/// Otherwise an id is a rank, and repeats. With two decks, the second has the ids of the first
/// unless some rank has more ids than one deck has cards.
///
/// ```
/// use qipai::doudizhu::cards::{Deck, Ids};
///
/// let (_, hex) = Ids::presets().into_iter().find(|(name, _)| *name == "hex").unwrap();
/// let cards = hex.read(Deck::One, [0x4F, 0x13])?;
/// assert_eq!(cards.ranks().to_string(), "3R");
/// assert_eq!(hex.write(cards).collect::<Vec<_>>(), [0x13, 0x4F]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ids {
    /// Ascending by id.
    by_id: Vec<(i64, Card)>,
    /// By rank and copy. Only the `covered` cards have an id.
    by_card: [[i64; Card::COPIES]; Rank::COUNT],
    covered: Cards,
    repeats: bool,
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
        Self::new(Deck::One, ranks).expect("the presets are valid")
    }

    /// The encoding with these ids, for as many decks as `deck` has. It need not cover them.
    pub fn new(deck: Deck, mut ranks: Vec<(i64, Rank)>) -> Result<Self, IdError> {
        // Ids for threes and fours do the short deck no harm.
        let supply = Supply::Deck(if deck == Deck::Two { deck } else { Deck::One });
        ranks.sort_unstable();
        let mut counts = Hand::EMPTY;
        let mut by_id: Vec<(i64, Card)> = Vec::with_capacity(ranks.len());
        for (id, rank) in ranks {
            if by_id.last().is_some_and(|&(previous, _)| previous == id) {
                return Err(IdError::Repeated(id));
            }
            counts = supply.add(counts, rank)?;
            by_id.push((id, Card::new(rank, counts.count(rank) - 1).expect("the supply has it")));
        }
        let (suited, repeats) = (!counts.at_least(2).is_empty(), Hand::DECK.contains(counts));
        let mut by_card = [[0; Card::COPIES]; Rank::COUNT];
        let mut covered = Cards::EMPTY;
        for &(id, card) in &by_id {
            let rank = card.rank();
            let has_the_id =
                |other: &Card| !suited || *other == card || (repeats && other.twin() == card);
            for other in (0..).map_while(|copy| Card::new(rank, copy)).filter(has_the_id) {
                by_card[rank.index()][usize::from(other.copy())] = id;
                covered = covered.with(other).expect("no card has two ids");
            }
        }
        Ok(Self { by_id, by_card, covered, suited, repeats })
    }

    /// Whether ids tell the cards of a rank apart.
    pub fn has_suits(&self) -> bool {
        self.suited
    }

    /// Whether a card of the second deck has the id of its twin in the first.
    pub fn repeats(&self) -> bool {
        self.repeats
    }

    /// The cards of `deck` that have an id.
    pub fn covered(&self, deck: Deck) -> Cards {
        let all = deck.cards();
        all - (all - self.covered)
    }

    /// Each id and its rank, as [`Ids::new`] takes them.
    pub fn ranks(&self) -> impl Iterator<Item = (i64, Rank)> {
        self.by_id.iter().map(|&(id, card)| (id, card.rank()))
    }

    /// The rank of the card with `id`.
    pub fn rank(&self, id: i64) -> Result<Rank, IdError> {
        self.card(id).map(Card::rank)
    }

    /// `cards` and the card of `deck` with `id`.
    pub fn add(&self, deck: Deck, cards: Cards, id: i64) -> Result<Cards, IdError> {
        let card = self.card(id)?;
        let rank = card.rank();
        let (copies, surplus) = (deck.ranks().count(rank), Surplus { rank, supply: deck.into() });
        if !self.suited || copies == 0 {
            let added = (0..copies).find_map(|copy| cards.with(Card::new(rank, copy)?));
            return added.ok_or(surplus.into());
        }
        match cards.with(card) {
            _ if card.copy() >= copies => Err(IdError::SecondDeck(id)),
            None if deck == Deck::Two && self.repeats() => {
                cards.with(card.twin()).ok_or(IdError::Thrice(id))
            }
            added => added.ok_or(IdError::Repeated(id)),
        }
    }

    /// The cards of `deck` with these ids.
    pub fn read(&self, deck: Deck, ids: impl IntoIterator<Item = i64>) -> Result<Cards, IdError> {
        ids.into_iter().try_fold(Cards::EMPTY, |cards, id| self.add(deck, cards, id))
    }

    /// Cards from `among` that have the ids of `wanted`, unless some are missing.
    pub fn find(&self, among: Cards, wanted: Cards) -> Option<Cards> {
        if among.contains(wanted) {
            return Some(wanted);
        }
        among.pick_alike(wanted).filter(|_| self.repeats())
    }

    /// Cards with the same ids, from the first deck wherever the ids do not say which.
    pub fn first_deck_first(&self, cards: Cards) -> Cards {
        if self.repeats() && !Cards::DECK.contains(cards) {
            let twins: Cards = cards.map(Card::twin).collect();
            let (either, both) = (cards | twins, cards - (cards - twins));
            (either - (either - Cards::DECK)) | (both - Cards::DECK)
        } else {
            cards
        }
    }

    /// The ids of those of `cards` that have one, by ascending rank. Their order does not tell
    /// which deck a repeated id is from, since that may tell who holds its twin.
    pub fn write(&self, cards: Cards) -> impl Iterator<Item = i64> {
        let with_ids = self.first_deck_first(cards - (cards - self.covered));
        with_ids.map(|card| self.by_card[card.rank().index()][usize::from(card.copy())])
    }

    fn card(&self, id: i64) -> Result<Card, IdError> {
        let at = self.by_id.binary_search_by_key(&id, |&(id, _)| id);
        at.map(|at| self.by_id[at].1).map_err(|_| IdError::Unknown(id))
    }
}

/// Each card's id is its rank's number.
impl Default for Ids {
    fn default() -> Self {
        Self::from_preset(PRESETS[0])
    }
}
