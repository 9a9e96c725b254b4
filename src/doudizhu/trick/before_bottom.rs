//! Views from rooms that double before the landlord takes the bottom.

use super::{Handicap, Opening, Seat, Table, VariantPosition, View, ViewError, by_seat};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::Rules;

impl View {
    /// What `seat` knows with the `hand` that it was dealt, while the bottom still lies face down.
    pub fn before_bottom(rules: &Rules, seat: Seat, hand: Hand) -> Result<Self, ViewError> {
        Self::check_variant(rules, Some(seat), hand)?;
        let (deck, found) = (rules.deck(), hand.len());
        let expected = deck.hand_size() as u8;
        if found != usize::from(expected) {
            return Err(ViewError::HandAgainstHistory { seat, expected, found });
        }
        let mut table = Table::with_deck(deck, Hand::EMPTY, Handicap::NONE);
        table.left[Seat::Landlord] = expected;
        let hands = by_seat(|each| if each == seat { hand } else { Hand::EMPTY });
        let opening = Opening::usual_in(rules.variant());
        Ok(VariantPosition { hands, table }.view_of(seat, rules, Some(Vec::new()), opening))
    }

    /// Whether the landlord has yet to take the bottom. No network knows such views.
    pub fn awaits_bottom(&self) -> bool {
        let is_short = self.table.left[Seat::Landlord] < self.table.deck.dealt(Seat::Landlord);
        is_short && self.history().is_some_and(<[_]>::is_empty)
    }

    /// Such a view as it would be once the landlord took `bottom`, which must be among the unseen cards.
    pub fn after_taking(&self, bottom: Hand) -> Self {
        let (mut view, is_landlord) = (self.clone(), self.seat == Seat::Landlord);
        view.table.left[Seat::Landlord] += bottom.len() as u8;
        if is_landlord {
            view.hand += bottom;
        }
        if is_landlord || self.table.deck.has_open_bottom() {
            view.table.bottom = bottom;
        }
        if let Some(shown) = &mut view.opening.shown[Seat::Landlord] {
            *shown += bottom;
        }
        view
    }
}
