//! The bottom cards as a view states them: all three, or those that are not yet played.

use super::{Seat, ViewError};
use crate::doudizhu::cards::Hand;

/// How many cards the landlord takes.
pub const BOTTOM_SIZE: usize = 3;

/// Fails unless `stated` is none, the whole bottom, or what a landlord with so many cards `left`
/// can still have of it.
pub(super) fn check_size(stated: Hand, left: Option<u8>) -> Result<(), ViewError> {
    let played =
        left.map_or(BOTTOM_SIZE, |left| Seat::Landlord.dealt().saturating_sub(left).into());
    let sizes = BOTTOM_SIZE.saturating_sub(played)..=BOTTOM_SIZE;
    if stated.is_empty() || sizes.contains(&stated.len()) {
        Ok(())
    } else {
        Err(ViewError::BottomSize { expected: BOTTOM_SIZE, found: stated.len() })
    }
}

/// The bottom as far as `stated` tells it. A part of it is still held, so it gains the cards of
/// its ranks that are `gone`: taking those away then leaves the part.
pub(super) fn restored(stated: Hand, gone: Hand) -> Result<Hand, ViewError> {
    if stated.len() == BOTTOM_SIZE {
        return Ok(stated);
    }
    let restored = stated.checked_add(gone.only(stated.ranks()));
    restored.ok_or(ViewError::BottomElsewhere { bottom: stated })
}
