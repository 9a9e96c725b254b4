//! The input for whether the room shuffles, which encodings 5 and 6 append to the judge's.

use super::blocks::{Axis, Block, blocks};
use super::opening::OpeningSummary;
use crate::doudizhu::net::Inputs;

// A view that does not tell switches none on, and the judge goes by the seat's own hand.
blocks! { 0 => pub MIXING_INPUTS;
    MIXING: [is_clumped: exact 2],
}

/// Switches the input on, in the block that begins at `start`.
pub fn write(opening: &OpeningSummary, start: usize, inputs: &mut Inputs) {
    let input = opening.is_clumped.map(|is_clumped| MIXING.at([is_clumped.into()]));
    inputs.on.extend(input.map(|input| start as u16 + input));
}
