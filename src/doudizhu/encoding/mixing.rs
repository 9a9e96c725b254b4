//! The input for whether the room shuffles, which encodings 5 and 6 append to the judge's.

use super::opening::OpeningSummary;
use crate::doudizhu::net::Inputs;

/// One for a room that shuffles, and one for a room that does not.
pub const MIXING_INPUTS: usize = 2;

/// Switches on one of the inputs from `start`. A view that does not tell has neither, and the judge
/// then goes by the seat's own hand.
pub fn write(opening: &OpeningSummary, start: usize, inputs: &mut Inputs) {
    inputs.on.extend(opening.is_clumped.map(|is_clumped| start as u16 + u16::from(is_clumped)));
}
