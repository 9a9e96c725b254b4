//! Shuffling and dealing. `docs/deals.md` specifies it, and players' verifiers depend on that.

use super::{Deal, DealError, Draw, Fixed};
use crate::doudizhu::cards::{Card, Cards, RankSet};
use crate::doudizhu::rules::Variant;
use crate::doudizhu::trick::Shuffle;
use crate::rng::Rng;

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
        Self::drawn(&Draw::of_cards(variant, rng), shuffle)
    }

    /// The deal of [`Draw::secret`].
    pub fn secret_in(variant: Variant, shuffle: Shuffle) -> Result<Self, DealError> {
        Ok(Self::drawn(&Draw::secret(variant)?, shuffle))
    }

    /// The deal that follows from `draw`.
    pub fn drawn(draw: &Draw, shuffle: Shuffle) -> Self {
        Self::drawn_around(draw, shuffle, &[])
    }

    /// As [`Deal::drawn`], with the `fixed` cards dealt first, unless one deck cannot give them.
    ///
    /// ```
    /// use qipai::doudizhu::cards::Hand;
    /// use qipai::doudizhu::referee::{Deal, Draw, Fixed, Shuffle};
    /// use qipai::doudizhu::rules::Variant;
    ///
    /// let fixed = Fixed { bottom: Some(Hand::ROCKET.into()), ..Fixed::default() };
    /// let deal = Deal::arranged(&Draw::seeded(Variant::Standard, 7), Shuffle::Fair, &fixed)?;
    /// assert!(deal.bottom().ranks().has_rocket());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn arranged(draw: &Draw, shuffle: Shuffle, fixed: &Fixed) -> Result<Self, DealError> {
        Ok(Self::drawn_around(draw, shuffle, &fixed.cards(draw)?))
    }

    /// `fixed` has the cards of each hand and then of the bottom, or is empty.
    fn drawn_around(draw: &Draw, shuffle: Shuffle, fixed: &[Cards]) -> Self {
        let (variant, deck) = (draw.variant, draw.variant.deck());
        let all_fixed = fixed.iter().fold(Cards::EMPTY, |all, &part| all | part);
        let mut rest = shuffled(draw, shuffle).filter(|&card| !all_fixed.has(card));
        let mut fixed = fixed.iter().copied();
        let mut fill = |size: usize| {
            let given = fixed.next().unwrap_or_default();
            given | rest.by_ref().take(size - given.len()).collect()
        };
        let hands = deck.by_player(|_| fill(deck.hand_size()));
        let mut deal = Self::of_hands(variant, hands, fill(deck.bottom_size()));
        let mut undrawn = RankSet::ALL - RankSet::JOKERS;
        for (index, wild) in deal.wild[..variant.wild_count()].iter_mut().enumerate() {
            *wild =
                { undrawn }.nth(draw.wild(index, undrawn.size())).expect("it is within the set");
            undrawn = undrawn - RankSet::of(*wild);
        }
        deal.with_shuffle(Some(shuffle))
    }
}

/// Sorts the cards by their random words. A card that stays with the one before takes its word.
fn shuffled(draw: &Draw, shuffle: Shuffle) -> impl Iterator<Item = Card> {
    let mut order = Vec::with_capacity(draw.for_cards().len());
    let mut place = 0;
    for (card, &word) in draw.variant.deck().cards().zip(draw.for_cards()) {
        if card.copy() == 0 || !shuffle.keeps_together(word) {
            place = word;
        }
        order.push((place, card));
    }
    order.sort_unstable();
    // Without a cut the top of the deck would never split a clump, which favours player 1.
    order.rotate_left(draw.cut());
    order.into_iter().map(|(_, card)| card)
}
