//! One network: binary inputs → a wide integer layer → two small layers → outputs.
//!
//! The first layer is a sum of the rows of the active inputs, so the inputs that all moves share
//! are summed once a turn.

use super::encode::Inputs;
use super::kernel::{Aligned, FLOATS, Floats, INTS, Ints, Kernel};

/// The first layer's integer for 1.0.
pub const UNIT: f32 = 1024.0;
/// The slope of the small layers below zero.
pub const LEAK: f32 = 0.1;
/// The most units in the first layer.
pub const MAX_WIDTH: usize = 512;
/// The most units in a small layer.
pub const MAX_HEAD: usize = 64;

/// `0, 1, 2, ...`: every row of a small layer.
pub const ALL_UNITS: [u16; MAX_HEAD] = {
    let (mut units, mut unit) = ([0; MAX_HEAD], 0);
    while unit < MAX_HEAD {
        units[unit] = unit as u16;
        unit += 1;
    }
    units
};

/// The sizes of a network, and where its parts lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub inputs: usize,
    /// Units in the first layer.
    pub width: usize,
    /// Units in each small layer.
    pub head: usize,
    pub outputs: usize,
}

impl Layout {
    pub fn is_supported(&self) -> bool {
        let fits =
            |size: usize, strip, most| size.is_multiple_of(strip) && (1..=most).contains(&size);
        fits(self.width, INTS, MAX_WIDTH)
            && fits(self.head, FLOATS, MAX_HEAD)
            && self.outputs <= self.head
    }

    /// The row of the second layer's biases, after its weights.
    pub fn second_bias(&self) -> usize {
        self.width
    }

    /// The first row of the third layer's weights.
    pub fn third(&self) -> usize {
        self.width + 1
    }

    pub fn third_bias(&self) -> usize {
        self.third() + self.head
    }

    /// The row of weights of one output.
    pub fn output(&self, output: usize) -> usize {
        self.third_bias() + 1 + output
    }

    pub fn output_bias(&self) -> usize {
        self.output(self.outputs)
    }

    /// The rows of all later layers together.
    pub fn dense_rows(&self) -> usize {
        self.output_bias() + 1
    }
}

/// Weights, stored strip by strip: all rows of the first strip of units, then all of the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub layout: Layout,
    pub kernel: Kernel,
    pub first: Vec<Ints>,
    pub dense: Vec<Floats>,
}

/// The first layer before its activation.
pub type Sums = [Ints; MAX_WIDTH / INTS];
pub const NO_SUMS: Sums = [Aligned([0; INTS]); MAX_WIDTH / INTS];

/// A small layer's units.
pub type Layer = [Floats; MAX_HEAD / FLOATS];
pub const NO_LAYER: Layer = [Aligned([0.0; FLOATS]); MAX_HEAD / FLOATS];

/// What a forward pass leaves: enough for the outputs, and for a backward pass.
#[derive(Clone)]
pub struct Activations {
    /// How many first-layer units are positive; then which, their sums and their values.
    pub count: usize,
    pub units: [u16; MAX_WIDTH],
    pub heights: [i16; MAX_WIDTH],
    pub values: [f32; MAX_WIDTH],
    pub second: Layer,
    pub third: Layer,
}

impl Default for Activations {
    fn default() -> Self {
        Self {
            count: 0,
            units: [0; MAX_WIDTH],
            heights: [0; MAX_WIDTH],
            values: [0.0; MAX_WIDTH],
            second: NO_LAYER,
            third: NO_LAYER,
        }
    }
}

impl Network {
    /// A network whose weights are all zero.
    pub fn zeroed(layout: Layout) -> Self {
        let first = vec![NO_SUMS[0]; layout.inputs * layout.width / INTS];
        let dense = vec![NO_LAYER[0]; layout.dense_rows() * layout.head / FLOATS];
        Self { layout, kernel: Kernel::best(), first, dense }
    }

    /// Sums the inputs that several forward passes share.
    #[inline]
    pub fn share(&self, inputs: &Inputs, shared: &mut Sums) {
        for (rows, sum) in self.first.chunks_exact(self.layout.inputs).zip(shared) {
            self.kernel.sum_rows(&NO_SUMS[0], rows, &inputs.on, &inputs.off, sum);
        }
    }

    /// Runs the hidden layers on the `shared` inputs and these.
    #[inline]
    pub fn forward(&self, shared: &Sums, inputs: &Inputs, activations: &mut Activations) {
        let Activations { count, units, heights, values, second, third } = activations;
        let (layout, mut sum, mut active) = (&self.layout, NO_SUMS[0], 0);
        for (strip, rows) in self.first.chunks_exact(layout.inputs).enumerate() {
            let positive =
                self.kernel.sum_rows(&shared[strip], rows, &inputs.on, &inputs.off, &mut sum);
            for (half, mut bits) in [(0, positive as u64), (64, (positive >> 64) as u64)] {
                while bits != 0 {
                    let unit = half + bits.trailing_zeros() as usize;
                    units[active % MAX_WIDTH] = (strip * INTS + unit) as u16;
                    heights[active % MAX_WIDTH] = sum[unit];
                    active += 1;
                    bits &= bits - 1;
                }
            }
        }
        *count = active;
        for (value, &height) in values.iter_mut().zip(&heights[..active]) {
            *value = activate(f32::from(height) * (1.0 / UNIT));
        }
        let strips = || self.dense.chunks_exact(layout.dense_rows());
        for (rows, sum) in strips().zip(second.iter_mut()) {
            *sum = rows[layout.second_bias()];
            self.kernel.add_scaled_rows(rows, &units[..active], values, sum);
            leak(sum);
        }
        for (rows, sum) in strips().zip(third) {
            *sum = rows[layout.third_bias()];
            for (from, factors) in (0..layout.head).step_by(FLOATS).zip(second.iter()) {
                self.kernel.add_scaled_rows(
                    &rows[layout.third() + from..],
                    &ALL_UNITS,
                    &factors.0,
                    sum,
                );
            }
            leak(sum);
        }
    }

    /// One output of a forward pass.
    #[inline]
    pub fn output(&self, activations: &Activations, output: usize) -> f32 {
        let (layout, mut lanes) = (&self.layout, [0.0; 4]);
        for (rows, third) in self.dense.chunks_exact(layout.dense_rows()).zip(&activations.third) {
            for (weights, units) in
                rows[layout.output(output)].chunks_exact(4).zip(third.chunks_exact(4))
            {
                lanes = std::array::from_fn(|lane| lanes[lane] + weights[lane] * units[lane]);
            }
        }
        let biases = &self.dense[output / FLOATS * layout.dense_rows() + layout.output_bias()];
        (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]) + biases[output % FLOATS]
    }
}

/// A positive first-layer unit's value: its square up to 1, and straight on from there. The square
/// multiplies the state's inputs by the move's.
#[inline(always)]
fn activate(height: f32) -> f32 {
    let curved = if height < 1.0 { height } else { 1.0 };
    curved * (2.0 * height - curved)
}

#[inline(always)]
fn leak(units: &mut Floats) {
    for unit in units.iter_mut() {
        *unit = if *unit > *unit * LEAK { *unit } else { *unit * LEAK };
    }
}

/// One forward pass, kept whole so that the trainer can run it backward.
#[derive(Clone, Default)]
pub struct Pass {
    pub inputs: Inputs,
    pub activations: Activations,
}
