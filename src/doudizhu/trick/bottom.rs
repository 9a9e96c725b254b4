//! The bottom cards as a view states them: all of them, or those that are not yet played.

use super::{Seat, ViewError};
use crate::doudizhu::cards::{Deck, Hand};

/// How many cards the landlord takes in a game with one deck.
pub const BOTTOM_SIZE: usize = Deck::One.bottom_size();

/// Fails unless `stated` is none, the whole bottom, or what a landlord with so many cards `left`
/// can still have of it.
pub(super) fn check_size(deck: Deck, stated: Hand, left: Option<u8>) -> Result<(), ViewError> {
    let whole = deck.bottom_size();
    let played = left.map_or(whole, |left| deck.dealt(Seat::Landlord).saturating_sub(left).into());
    if stated.is_empty() || (whole.saturating_sub(played)..=whole).contains(&stated.len()) {
        Ok(())
    } else {
        Err(ViewError::BottomSize { expected: whole, found: stated.len() })
    }
}

/// The bottom as far as `stated` tells it. A part of it is still held, so it gains the cards of
/// its ranks that are `gone`: taking those away then leaves the part.
pub(super) fn restored(deck: Deck, stated: Hand, gone: Hand) -> Result<Hand, ViewError> {
    let missing =
        if stated.len() == deck.bottom_size() { Hand::EMPTY } else { gone.only(stated.ranks()) };
    let fits = deck.ranks().checked_sub(stated).is_some_and(|rest| rest.contains(missing));
    fits.then(|| stated + missing).ok_or(ViewError::BottomElsewhere { bottom: stated })
}
