//! All the chance in one deal, from a seed, a key or the operating system.

use super::deal::MOST_WILD;
use super::{DealError, DealKey, Player};
use crate::doudizhu::cards::Deck;
use crate::doudizhu::rules::Variant;
use crate::rng::Rng;

// The places of the words that follow those of the cards.
const CUT: usize = 0;
const WILD: usize = CUT + 1;
const FIRST_BIDDER: usize = WILD + MOST_WILD;
const FIXED_SUITS: usize = FIRST_BIDDER + 1;
const AFTER_THE_CARDS: usize = FIXED_SUITS + 1;

const MOST_WORDS: usize = Deck::MOST_CARDS + AFTER_THE_CARDS;

/// A random word for each card, and for each other thing that a deal leaves to chance.
#[derive(Clone)]
pub struct Draw {
    pub(super) variant: Variant,
    words: [u64; MOST_WORDS],
}

impl Draw {
    /// The same for `seed` in every release. Whoever learns the seed knows every hand.
    pub fn seeded(variant: Variant, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self::of(variant, std::iter::repeat_with(|| rng.next_u64()))
    }

    /// What follows from a server's `key` and the players' `salt`, after so many `redeals`.
    pub fn keyed(variant: Variant, key: &DealKey, salt: &[u8], redeals: u32) -> Self {
        Self::of(variant, key.words(salt, redeals))
    }

    /// One that nobody can predict. Every bit of it comes from the operating system's
    /// cryptographic generator, so there is no seed to recover from the cards.
    pub fn secret(variant: Variant) -> Result<Self, DealError> {
        let mut bytes = [[0; 8]; MOST_WORDS];
        getrandom::fill(bytes[..word_count(variant)].as_flattened_mut())
            .map_err(DealError::NoRandomness)?;
        Ok(Self { variant, words: bytes.map(u64::from_le_bytes) })
    }

    /// A player to bid first.
    pub fn first_bidder(&self) -> Player {
        let players = self.variant.deck().players();
        players[self.below(FIRST_BIDDER, players.len())]
    }

    /// One for the cards and the wild ranks alone. Seeded series of deals depend on how many words it takes.
    pub(super) fn of_cards(variant: Variant, rng: &mut Rng) -> Self {
        let count = variant.deck().ranks().len() + WILD + variant.wild_count();
        Self::of(variant, std::iter::repeat_with(|| rng.next_u64()).take(count))
    }

    /// A word for each card of the deck, in order.
    pub(super) fn for_cards(&self) -> &[u64] {
        &self.words[..self.variant.deck().ranks().len()]
    }

    /// How many cards the cut moves from the top of the deck to its end.
    pub(super) fn cut(&self) -> usize {
        self.below(CUT, self.for_cards().len())
    }

    /// Which of so many `ranks` is the wild one with this index.
    pub(super) fn wild(&self, index: usize, ranks: usize) -> usize {
        self.below(WILD + index, ranks)
    }

    /// Chooses the suits of cards that are fixed by rank alone.
    pub(super) fn rng_for_suits(&self) -> Rng {
        Rng::new(self.words[self.for_cards().len() + FIXED_SUITS])
    }

    fn of(variant: Variant, source: impl Iterator<Item = u64>) -> Self {
        let mut words = [0; MOST_WORDS];
        for (word, drawn) in words[..word_count(variant)].iter_mut().zip(source) {
            *word = drawn;
        }
        Self { variant, words }
    }

    fn below(&self, place: usize, bound: usize) -> usize {
        (self.words[self.for_cards().len() + place] % bound as u64) as usize
    }
}

fn word_count(variant: Variant) -> usize {
    variant.deck().ranks().len() + AFTER_THE_CARDS
}
