//! Deals that a server has made itself.

use super::{Deal, DealError};
use crate::doudizhu::cards::{Cards, Deck, Hand, RankSet};
use crate::doudizhu::rules::Variant;

impl Deal {
    /// The given cards. One hand may include the bottom, which may then be unknown. Otherwise it is
    /// by default the cards that are left. The wild ranks are the lowest until [`Deal::with_wild`] sets them.
    pub fn from_cards(
        variant: Variant,
        hands: &[Cards],
        bottom: Option<Cards>,
    ) -> Result<Self, DealError> {
        let (deck, given) = (variant.deck(), bottom.unwrap_or_default());
        let without_bottom =
            |&hand: &Cards| if hand.len() == deck.most_held() { hand - given } else { hand };
        check_one_holder(deck, hands.iter().copied().map(Cards::len))?;
        let hands: Vec<_> = hands.iter().map(without_bottom).collect();
        let sizes: Vec<_> = hands.iter().copied().map(Cards::len).collect();
        check_sizes(deck, &sizes, bottom.map(Cards::len))?;
        check_ranks(deck, hands.iter().copied().chain(bottom).map(Cards::ranks))?;
        let mut rest = deck.cards();
        for cards in hands.iter().copied().chain(bottom) {
            if !rest.contains(cards) {
                return Err(DealError::Repeated((cards - rest).ranks()));
            }
            rest = rest - cards;
        }
        Ok(Self::of_hands(variant, hands, bottom.unwrap_or(left_over(deck, rest))))
    }

    /// As [`Deal::from_cards`], for cards that do not say which of two decks they are from.
    pub fn from_alike(
        variant: Variant,
        hands: &[Cards],
        bottom: Option<Cards>,
    ) -> Result<Self, DealError> {
        let (deck, given) = (variant.deck(), bottom.unwrap_or_default());
        check_one_holder(deck, hands.iter().copied().map(Cards::len))?;
        check_ranks(deck, hands.iter().copied().chain(bottom).map(Cards::ranks))?;
        let mut rest = deck.cards();
        let mut take = |cards: Cards| {
            let taken = rest.pick_alike(cards).ok_or(DealError::Repeated(cards.ranks()))?;
            rest = rest - taken;
            Ok(taken)
        };
        let without_bottom = |&hand: &Cards| match hand.pick_alike(given) {
            Some(bottom) if hand.len() == deck.most_held() => hand - bottom,
            _ => hand,
        };
        let hands: Vec<_> =
            hands.iter().map(without_bottom).map(&mut take).collect::<Result<_, _>>()?;
        Self::from_cards(variant, &hands, bottom.map(take).transpose()?)
    }

    /// As [`Deal::from_cards`], for cards without suits.
    pub fn from_ranks(
        variant: Variant,
        hands: &[Hand],
        bottom: Option<Hand>,
    ) -> Result<Self, DealError> {
        let (deck, given) = (variant.deck(), bottom.unwrap_or_default());
        let without_bottom = |&hand: &Hand| match hand.checked_sub(given) {
            Some(dealt) if hand.len() == deck.most_held() => dealt,
            _ => hand,
        };
        check_one_holder(deck, hands.iter().map(|hand| hand.len()))?;
        let hands: Vec<_> = hands.iter().map(without_bottom).collect();
        let sizes: Vec<_> = hands.iter().map(|hand| hand.len()).collect();
        check_sizes(deck, &sizes, bottom.map(Hand::len))?;
        check_ranks(deck, hands.iter().copied().chain(bottom))?;
        let mut rest = deck.cards();
        let mut take = |ranks: Hand| {
            let surplus = || DealError::Repeated(ranks.saturating_sub(rest.ranks()));
            let cards = rest.pick(ranks).ok_or_else(surplus)?;
            rest = rest - cards;
            Ok(cards)
        };
        let hands: Vec<_> = hands.into_iter().map(&mut take).collect::<Result<_, _>>()?;
        let bottom = bottom.map(take).transpose()?.unwrap_or(left_over(deck, rest));
        Ok(Self { has_suits: false, ..Self::of_hands(variant, hands, bottom) })
    }
}

/// The bottom among the `rest` of the deck: none if a hand has it, and only the dead cards are left.
fn left_over(deck: Deck, rest: Cards) -> Cards {
    if rest.len() == deck.bottom_size() { rest } else { Cards::EMPTY }
}

fn check_one_holder(deck: Deck, hands: impl Iterator<Item = usize>) -> Result<(), DealError> {
    let holders = hands.filter(|&size| size == deck.most_held()).count();
    if holders > 1 { Err(DealError::SeveralHolders(deck)) } else { Ok(()) }
}

fn check_sizes(deck: Deck, hands: &[usize], bottom: Option<usize>) -> Result<(), DealError> {
    if hands.len() != deck.player_count() {
        return Err(DealError::HandCount(deck.player_count(), hands.len()));
    }
    let holds_unknown = |size: usize| bottom.is_none() && size == deck.most_held();
    match bottom {
        Some(size) if size != deck.bottom_size() => return Err(DealError::BottomSize(deck, size)),
        None if deck.dead_size() > 0 && !hands.iter().copied().any(holds_unknown) => {
            return Err(DealError::NoBottom);
        }
        _ => {}
    }
    let wrong = deck
        .players()
        .iter()
        .find(|&&player| hands[player] != deck.hand_size() && !holds_unknown(hands[player]));
    wrong.map_or(Ok(()), |&player| Err(DealError::HandSize(deck, player, hands[player])))
}

pub(super) fn check_ranks(deck: Deck, parts: impl Iterator<Item = Hand>) -> Result<(), DealError> {
    let absent = RankSet::ALL - deck.ranks().ranks();
    let found = parts.map(|part| part.only(absent)).find(|cards| !cards.is_empty());
    found.map_or(Ok(()), |cards| Err(DealError::NotInDeck(cards)))
}
