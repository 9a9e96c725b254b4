//! Adding gradients to the first layer's rows, many passes at a time.
//!
//! Each pass touches dozens of rows of a table that is larger than the processor's cache. Noting
//! the passes, then visiting each row once for all of them, leaves the cache to the forward passes.

use super::kernel::{NO_STRIP, STRIP, Strip, add_scaled, with_simd};
use super::parameters::Parameters;
use crate::doudizhu::net::Inputs;
use crate::doudizhu::net::network::Layout;

/// One strip of so many passes fits in the cache.
const MOST_PASSES: usize = 1536;

/// The passes that switched one input on, and off.
#[derive(Clone, Default)]
struct Uses {
    on: Vec<u16>,
    off: Vec<u16>,
}

/// Gradients that have yet to reach their inputs' rows.
pub struct PendingRows {
    /// By strip, each pass's gradient of the first layer's sums.
    strips: Vec<Vec<Strip>>,
    by_input: Vec<Uses>,
}

impl PendingRows {
    pub fn new(layout: Layout) -> Self {
        Self {
            strips: vec![Vec::new(); layout.width / STRIP],
            by_input: vec![Uses::default(); layout.inputs],
        }
    }

    /// Adds `gradient` to the rows of `inputs` in `sum`, now or by a later [`PendingRows::flush`].
    #[inline(always)]
    pub fn add(&mut self, inputs: &Inputs, gradient: &[Strip], sum: &mut Parameters) {
        let pass = self.strips[0].len();
        for (passes, strip) in self.strips.iter_mut().zip(gradient) {
            passes.push(*strip);
        }
        for &input in &inputs.on {
            self.by_input[usize::from(input)].on.push(pass as u16);
        }
        for &input in &inputs.off {
            self.by_input[usize::from(input)].off.push(pass as u16);
        }
        if pass + 1 == MOST_PASSES {
            self.flush(sum);
        }
    }

    pub fn flush(&mut self, sum: &mut Parameters) {
        let by_input = &self.by_input;
        for (passes, rows) in self.strips.iter_mut().zip(sum.first.chunks_mut(by_input.len())) {
            with_simd(
                #[inline(always)]
                || add_to_rows(rows, by_input, passes),
            );
            passes.clear();
        }
        for uses in &mut self.by_input {
            uses.on.clear();
            uses.off.clear();
        }
    }
}

#[inline(always)]
fn add_to_rows(rows: &mut [Strip], by_input: &[Uses], passes: &[Strip]) {
    for (row, uses) in rows.iter_mut().zip(by_input) {
        if uses.on.is_empty() && uses.off.is_empty() {
            continue;
        }
        let mut total = NO_STRIP;
        for &pass in &uses.on {
            add_scaled(&mut total, &passes[usize::from(pass)], 1.0);
        }
        for &pass in &uses.off {
            add_scaled(&mut total, &passes[usize::from(pass)], -1.0);
        }
        add_scaled(row, &total, 1.0);
    }
}
