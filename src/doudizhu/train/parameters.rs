//! Unrounded numbers in the shape of a network: its weights, a gradient or a moment.

use super::kernel::{NO_STRIP, STRIP, Strip};
use crate::doudizhu::net::kernel::{Aligned, FLOATS, Floats, INTS};
use crate::doudizhu::net::network::{Layout, Network, UNIT};
use crate::rng::Rng;

/// The spread of a new first layer's weights.
const FIRST_DEVIATION: f32 = 0.03;

/// The first layer has every input's first strip, then every input's second. The heads lie as in
/// [`Network`].
#[derive(Clone)]
pub struct Parameters {
    pub layout: Layout,
    pub first: Vec<Strip>,
    pub dense: Vec<Floats>,
}

/// Zeroes the rows of the inputs that are not used, so that they take no room in a file.
pub fn clear_unused(network: &mut Network, is_used: impl Iterator<Item = bool>) {
    let rows = network.first.chunks_exact_mut(network.layout.width / INTS).zip(is_used);
    for (row, _) in rows.filter(|&(_, is_used)| !is_used) {
        row.iter_mut().for_each(|strip| strip.fill(0));
    }
}

impl Parameters {
    pub fn zeroed(layout: Layout) -> Self {
        let first = vec![NO_STRIP; layout.inputs * layout.width / STRIP];
        let dense = vec![Aligned([0.0; FLOATS]); layout.head(layout.heads).start];
        Self { layout, first, dense }
    }

    pub fn clear(&mut self) {
        self.first.fill(NO_STRIP);
        self.dense.fill(Aligned([0.0; FLOATS]));
    }

    /// Weights to start from, small enough that every move is about equally likely.
    pub fn random(layout: Layout, rng: &mut Rng) -> Self {
        let mut parameters = Self::zeroed(layout);
        let mut draw = |deviation: f32| (rng.unit() - 0.5) * 12f32.sqrt() * deviation;
        for strip in &mut parameters.first {
            strip.fill_with(|| draw(FIRST_DEVIATION));
        }
        let head_width = layout.head_width as f32;
        for rows in parameters.dense.chunks_exact_mut(layout.head_rows()) {
            let layers = [
                (0..layout.second_bias(), (2.0 / layout.width as f32).sqrt()),
                (layout.third()..layout.third_bias(), (2.0 / head_width).sqrt()),
                (layout.output(0)..layout.output_biases(), 0.5 / head_width.sqrt()),
            ];
            for (layer, deviation) in layers {
                rows[layer].iter_mut().for_each(|row| row.fill_with(|| draw(deviation)));
            }
        }
        parameters
    }

    /// The weights of `network` in a `layout` that is nowhere smaller, giving the same outputs. New
    /// units are random, and at first neither they nor new inputs reach an old unit or an output.
    pub fn grown(network: &Network, layout: Layout, rng: &mut Rng) -> Self {
        let (old, mut grown) = (network.layout, Self::random(layout, rng));
        for (at, strip) in grown.first.iter_mut().enumerate() {
            let (input, first_unit) = (at % layout.inputs, at / layout.inputs * STRIP);
            if first_unit >= old.width {
                // Like the old units, the new ones should seldom be active.
                strip.iter_mut().for_each(|weight| *weight -= 0.1 * FIRST_DEVIATION);
            } else if input >= old.inputs {
                *strip = NO_STRIP;
            } else {
                let row = &network.first[(input * old.width + first_unit) / INTS];
                strip.0 =
                    std::array::from_fn(|unit| f32::from(row[first_unit % INTS + unit]) / UNIT);
            }
        }
        for head in 0..layout.heads {
            let old_head = &network.dense[old.head(head % old.heads)];
            let mut old_strips = old_head.chunks_exact(old.head_rows());
            for rows in grown.dense[layout.head(head)].chunks_exact_mut(layout.head_rows()) {
                match old_strips.next() {
                    Some(old_rows) => copy_strip(old_rows, old, rows, layout),
                    None => rows[layout.output(0)..].fill(Aligned([0.0; FLOATS])),
                }
            }
        }
        grown
    }

    /// Rounds these weights into `network`.
    #[inline(always)]
    pub fn round_into(&self, network: &mut Network) {
        // Adding 1.5 × 2^23 leaves the nearest integer in the low bits, and vectorises; `as` does not.
        const ROUNDER: f32 = 12_582_912.0;
        let Layout { inputs, width, .. } = self.layout;
        for (input, row) in network.first.chunks_exact_mut(width / INTS).enumerate() {
            let strips = row.iter_mut().flat_map(|ints| ints.as_chunks_mut::<STRIP>().0);
            for (strip, rounded) in strips.enumerate() {
                let weights = self.first[strip * inputs + input];
                for (rounded, weight) in rounded.iter_mut().zip(weights.iter()) {
                    *rounded = (weight.clamp(-30.0, 30.0) * UNIT + ROUNDER).to_bits() as i16;
                }
            }
        }
        network.dense.copy_from_slice(&self.dense);
    }

    pub fn rounded(&self) -> Network {
        let mut network = Network::zeroed(self.layout);
        self.round_into(&mut network);
        network
    }
}

/// Fills one strip of a head from the same strip of a smaller one, with zeros for the new rows.
fn copy_strip(old_rows: &[Floats], old: Layout, rows: &mut [Floats], new: Layout) {
    rows.fill(Aligned([0.0; FLOATS]));
    rows[..old.width].copy_from_slice(&old_rows[..old.width]);
    rows[new.second_bias()..][..=old.head_width]
        .copy_from_slice(&old_rows[old.second_bias()..old.third_bias()]);
    rows[new.third_bias()..].copy_from_slice(&old_rows[old.third_bias()..]);
}
