//! Dealing from a seed, or from the operating system's randomness.

use super::deal::MOST_WILD;
use super::{Deal, DealError};
use crate::doudizhu::cards::{Deck, RankSet};
use crate::doudizhu::rules::Variant;
use crate::doudizhu::trick::Shuffle;
use crate::rng::Rng;

/// The most chance that a deal needs: a word for each card, one for the cut, and one for each wild rank.
const MOST_WORDS: usize = Deck::MOST_CARDS + 1 + MOST_WILD;

/// The standard game's deals.
impl Deal {
    /// The deal for `seed`, the same in every release. Whoever learns the seed knows every hand.
    pub fn seeded(seed: u64, shuffle: Shuffle) -> Self {
        Self::random(&mut Rng::new(seed), shuffle)
    }

    /// The next deal from a repeatable generator.
    pub fn random(rng: &mut Rng, shuffle: Shuffle) -> Self {
        Self::random_in(Variant::Standard, rng, shuffle)
    }

    /// As [`Deal::secret_in`].
    pub fn secret(shuffle: Shuffle) -> Result<Self, DealError> {
        Self::secret_in(Variant::Standard, shuffle)
    }
}

impl Deal {
    /// The next deal of `variant` from a repeatable generator. The wild ranks are drawn last, so
    /// a seed gives the same hands with wild cards as without.
    pub fn random_in(variant: Variant, rng: &mut Rng, shuffle: Shuffle) -> Self {
        let mut words = [0; MOST_WORDS];
        words[..words_needed(variant)].fill_with(|| rng.next_u64());
        Self::from_entropy(variant, &words, shuffle)
    }

    /// A deal that nobody can predict. Every bit of it comes from the operating system's
    /// cryptographic generator, so there is no seed to recover from the cards.
    pub fn secret_in(variant: Variant, shuffle: Shuffle) -> Result<Self, DealError> {
        let mut bytes = [[0; 8]; MOST_WORDS];
        getrandom::fill(bytes[..words_needed(variant)].as_flattened_mut())
            .map_err(DealError::NoRandomness)?;
        Ok(Self::from_entropy(variant, &bytes.map(u64::from_le_bytes), shuffle))
    }

    /// Sorts the cards by their random words. A card that clings to the one before takes its word.
    fn from_entropy(variant: Variant, words: &[u64; MOST_WORDS], shuffle: Shuffle) -> Self {
        let deck = variant.deck();
        let count = deck.ranks().len();
        let mut order = Vec::with_capacity(count);
        let mut place = 0;
        for (card, &word) in deck.cards().zip(words) {
            let clings = card.copy() > 0 && shuffle.keeps_together(word);
            if !clings {
                place = word;
            }
            order.push((place, card));
        }
        order.sort_unstable();
        // Without a cut the top of the deck would never split a clump, which favours player 1.
        order.rotate_left((words[count] % count as u64) as usize);
        let mut cards = order.into_iter().map(|(_, card)| card);
        let hands = deck.by_player(|_| cards.by_ref().take(deck.hand_size()).collect());
        let mut deal = Self::of_hands(variant, hands, cards.take(deck.bottom_size()).collect());
        let mut undrawn = RankSet::ALL - RankSet::JOKERS;
        for (wild, word) in deal.wild[..variant.wild_count()].iter_mut().zip(&words[count + 1..]) {
            *wild = { undrawn }
                .nth((word % undrawn.size() as u64) as usize)
                .expect("it is within the set");
            undrawn = undrawn - RankSet::of(*wild);
        }
        deal.with_shuffle(Some(shuffle))
    }
}

fn words_needed(variant: Variant) -> usize {
    variant.deck().ranks().len() + 1 + variant.wild_count()
}
