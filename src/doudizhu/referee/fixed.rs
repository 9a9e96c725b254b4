//! Cards that a lesson or a test puts in certain hands.

use super::{DealError, Draw, Offer};
use crate::doudizhu::cards::{Cards, Deck, Hand};

/// The cards that each player and the bottom must get.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fixed {
    /// By player. Those of a player whom the variant lacks are not looked at.
    pub hands: [Option<Offer>; Deck::MOST_PLAYERS],
    /// Those of the bottom.
    pub bottom: Option<Offer>,
}

impl Fixed {
    /// The very cards of each hand, and then of the bottom. `draw` chooses the suits that are left open.
    pub(super) fn cards(&self, draw: &Draw) -> Result<Vec<Cards>, DealError> {
        let deck = draw.variant.deck();
        self.check(deck)?;
        let offers: Vec<_> = self.offers(deck).collect();
        let (mut parts, mut rest) = (vec![Cards::EMPTY; offers.len()], deck.cards());
        // Cards with suits go first, so that a bare rank takes none of them.
        for (part, offer) in parts.iter_mut().zip(&offers) {
            let (wanted, found) = match *offer {
                Offer::Ranks(_) => continue,
                Offer::Cards(cards) => (cards, rest.contains(cards).then_some(cards)),
                Offer::Alike(cards) => (cards, rest.pick_alike(cards)),
            };
            *part = found.ok_or(DealError::Repeated((wanted - rest).ranks()))?;
            rest = rest - *part;
        }
        let mut mixed: Vec<_> = rest.collect();
        draw.rng_for_suits().shuffle(&mut mixed);
        for (part, offer) in parts.iter_mut().zip(&offers) {
            let Offer::Ranks(ranks) = *offer else { continue };
            let take =
                |rank| Some(mixed.swap_remove(mixed.iter().position(|card| card.rank() == rank)?));
            let found: Option<Cards> = ranks.cards().map(take).collect();
            *part = found.ok_or(DealError::Repeated(ranks.saturating_sub(rest.ranks())))?;
            rest = rest - *part;
        }
        Ok(parts)
    }

    fn offers(&self, deck: Deck) -> impl Iterator<Item = Offer> {
        let parts = self.hands[..deck.player_count()].iter().chain([&self.bottom]);
        parts.map(|part| part.unwrap_or(Hand::EMPTY.into()))
    }

    fn check(&self, deck: Deck) -> Result<(), DealError> {
        let size = |part: Option<Offer>| part.map_or(0, |offer| offer.ranks().len());
        for &player in deck.players() {
            if size(self.hands[player]) > deck.hand_size() {
                return Err(DealError::TooManyFixed(deck, player, size(self.hands[player])));
            }
        }
        if size(self.bottom) > deck.bottom_size() {
            return Err(DealError::BottomSize(deck, size(self.bottom)));
        }
        super::given_deal::check_ranks(deck, self.offers(deck).map(Offer::ranks))
    }
}
