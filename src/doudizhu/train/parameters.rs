//! Unrounded numbers in the shape of a network: its weights, a gradient or a moment.

use super::kernel::{STRIP, Strip};
use crate::doudizhu::neural::kernel::{Aligned, FLOATS, Floats, INTS};
use crate::doudizhu::neural::network::{Layout, Network, UNIT};
use crate::rng::Rng;

/// The first layer lies row by row, since a backward pass touches whole rows. The later layers lie
/// as in [`Network`].
#[derive(Clone)]
pub struct Parameters {
    pub layout: Layout,
    pub first: Vec<Strip>,
    pub dense: Vec<Floats>,
}

impl Parameters {
    pub fn zeroed(layout: Layout) -> Self {
        let first = vec![Aligned([0.0; STRIP]); layout.inputs * layout.width / STRIP];
        let dense = vec![Aligned([0.0; FLOATS]); layout.dense_rows() * layout.head / FLOATS];
        Self { layout, first, dense }
    }

    /// Weights to start from, small enough that every move is about equally likely.
    pub fn random(layout: Layout, rng: &mut Rng) -> Self {
        let mut parameters = Self::zeroed(layout);
        let mut draw = |deviation: f32| (rng.unit() - 0.5) * 12f32.sqrt() * deviation;
        for strip in &mut parameters.first {
            strip.fill_with(|| draw(0.03));
        }
        for rows in parameters.dense.chunks_exact_mut(layout.dense_rows()) {
            let layers = [
                (0..layout.second_bias(), (2.0 / layout.width as f32).sqrt()),
                (layout.third()..layout.third_bias(), (2.0 / layout.head as f32).sqrt()),
                (layout.output(0)..layout.output_bias(), 0.5 / (layout.head as f32).sqrt()),
            ];
            for (layer, deviation) in layers {
                rows[layer].iter_mut().for_each(|row| row.fill_with(|| draw(deviation)));
            }
        }
        parameters
    }

    pub fn of(network: &Network) -> Self {
        let layout = network.layout;
        let mut parameters = Self { dense: network.dense.clone(), ..Self::zeroed(layout) };
        for (at, strip) in parameters.first.iter_mut().enumerate() {
            let (index, offset) = place_in_network(&layout, at);
            strip.0 =
                std::array::from_fn(|unit| f32::from(network.first[index][offset + unit]) / UNIT);
        }
        parameters
    }

    /// Rounds these weights into `network`.
    #[inline(always)]
    pub fn round_into(&self, network: &mut Network) {
        // Adding 1.5 × 2^23 leaves the nearest integer in the low bits, and vectorises; `as` does not.
        const ROUNDER: f32 = 12_582_912.0;
        for (at, strip) in self.first.iter().enumerate() {
            let (index, offset) = place_in_network(&self.layout, at);
            for (rounded, weight) in
                network.first[index][offset..offset + STRIP].iter_mut().zip(strip.iter())
            {
                *rounded = (weight.clamp(-30.0, 30.0) * UNIT + ROUNDER).to_bits() as i16;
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

/// Where strip `at` of the first layer lies in a [`Network`]: its strip there, and its first unit.
#[inline(always)]
fn place_in_network(layout: &Layout, at: usize) -> (usize, usize) {
    let strips = layout.width / STRIP;
    let (input, unit) = (at / strips, at % strips * STRIP);
    (unit / INTS * layout.inputs + input, unit % INTS)
}
