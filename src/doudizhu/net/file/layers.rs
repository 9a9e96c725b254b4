//! The numbers of a network, as every version of the file stores them.

use super::error::WeightsError;
use crate::doudizhu::net::kernel::{FLOATS, INTS};
use crate::doudizhu::net::network::{Interface, Layout, Network};

/// A later layer's integer for 1.0, at a step of 1.
const DENSE_UNIT: f32 = 65536.0;

/// What is left of a file.
pub struct Reader<'a> {
    pub rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], WeightsError> {
        self.rest.split_off(..count).ok_or(WeightsError::Damaged("it is cut short"))
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], WeightsError> {
        let mut array = [0; N];
        array.copy_from_slice(self.bytes(N)?);
        Ok(array)
    }

    pub fn size(&mut self) -> Result<usize, WeightsError> {
        self.array().map(|bytes| u16::from_le_bytes(bytes).into())
    }

    pub fn layers(
        &mut self,
        layout: Layout,
        interface: Interface,
    ) -> Result<Network, WeightsError> {
        if !layout.fits(interface) {
            return Err(WeightsError::Damaged("a network has impossible sizes"));
        }
        let mut network = Network::zeroed(layout);
        for at in file_order(layout) {
            if let [step @ 1..=u8::MAX] = self.array()? {
                let weights = self.array::<INTS>()?;
                network.first[at].0 =
                    weights.map(|weight| i16::from(weight as i8) * i16::from(step));
            }
        }
        for strip in &mut network.dense {
            if let [step @ 1..=u8::MAX] = self.array()? {
                let weights: [[u8; 2]; FLOATS] =
                    bytemuck::must_cast(self.array::<{ 2 * FLOATS }>()?);
                strip.0 = weights.map(|weight| {
                    f32::from(i16::from_le_bytes(weight)) * f32::from(step) / DENSE_UNIT
                });
            }
        }
        Ok(network)
    }
}

pub fn write_sizes(sizes: &[usize], bytes: &mut Vec<u8>) {
    bytes.extend(sizes.iter().flat_map(|&size| (size as u16).to_le_bytes()));
}

/// Leaves out any rows after those of the first `inputs`.
pub fn write_layers(network: &Network, inputs: usize, bytes: &mut Vec<u8>) {
    for at in file_order(Layout { inputs, ..network.layout }) {
        let (step, weights) = in_steps(network.first[at].map(f32::from), i8::MAX.into());
        bytes.push(step);
        bytes.extend(weights.map(|weight| weight as i8 as u8));
    }
    for strip in &network.dense {
        let (step, weights) = in_steps(strip.map(|weight| weight * DENSE_UNIT), i16::MAX.into());
        bytes.push(step);
        bytes.extend(weights.flat_map(|weight| (weight as i16).to_le_bytes()));
    }
}

/// The most bytes that [`write_layers`] can take for this network, whatever it learns.
#[cfg(feature = "train")]
pub fn most_bytes(network: &Network) -> usize {
    network.first.len() * (1 + INTS) + network.dense.len() * (1 + 2 * FLOATS)
}

/// The places in [`Network::first`] of every input's first strip, then of every input's second.
fn file_order(layout: Layout) -> impl Iterator<Item = usize> {
    let strips = layout.width / INTS;
    (0..strips).flat_map(move |strip| (0..layout.inputs).map(move |input| input * strips + strip))
}

/// The finest step that keeps `weights` within `most` steps of zero, and the weights in such
/// steps: none when all are zero.
fn in_steps<const N: usize>(weights: [f32; N], most: f32) -> (u8, impl Iterator<Item = f32>) {
    let largest = weights.iter().fold(0.0, |largest: f32, weight| largest.max(weight.abs()));
    let step = (largest / most).ceil() as u8;
    let kept = weights.into_iter().filter(move |_| step > 0);
    (step, kept.map(move |weight| (weight / f32::from(step)).round()))
}
