//! One network: binary inputs → a wide integer layer → a head of two small layers → outputs.
//!
//! The first layer is a sum of the rows of the active inputs, so the inputs that all moves share
//! are summed once a turn. A network may have one head for each kind of situation.

use super::kernel::{Aligned, FLOATS, Floats, INTS, Ints, Kernel, MAX_WIDTH, PositiveUnits};
use super::query::{Inputs, Query};

/// The first layer's integer for 1.0.
pub const UNIT: f32 = 1024.0;
/// The slope of the small layers below zero.
pub const LEAK: f32 = 0.1;
/// The most units in a small layer.
pub const MAX_HEAD_WIDTH: usize = 64;
/// The most outputs. Only the widest head may have more outputs than units.
pub const MAX_OUTPUTS: usize = 3 * MAX_HEAD_WIDTH;

/// `0, 1, 2, ...`: every row of a small layer.
const ALL_UNITS: [u16; MAX_HEAD_WIDTH] = {
    let (mut units, mut unit) = ([0; MAX_HEAD_WIDTH], 0);
    while unit < MAX_HEAD_WIDTH {
        units[unit] = unit as u16;
        unit += 1;
    }
    units
};

/// The sizes that an encoding fixes for a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interface {
    pub inputs: usize,
    pub outputs: usize,
    /// The kinds of situation that it tells apart: a network has a head for each, or one for all.
    pub situations: usize,
}

/// The sizes of a network, and where the parts of a head lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub inputs: usize,
    /// Units in the first layer.
    pub width: usize,
    pub heads: usize,
    /// Units in each small layer.
    pub head_width: usize,
    pub outputs: usize,
}

impl Layout {
    /// Whether the kernels can compute a network of these sizes.
    pub fn is_computable(&self) -> bool {
        let in_strips =
            |size: usize, strip, most| size.is_multiple_of(strip) && (1..=most).contains(&size);
        in_strips(self.width, INTS, MAX_WIDTH)
            && in_strips(self.head_width, FLOATS, MAX_HEAD_WIDTH)
            && self.outputs
                <= if self.head_width == MAX_HEAD_WIDTH { MAX_OUTPUTS } else { self.head_width }
    }

    pub fn fits(&self, interface: Interface) -> bool {
        (self.inputs, self.outputs) == (interface.inputs, interface.outputs)
            && [1, interface.situations].contains(&self.heads)
            && self.is_computable()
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
        self.third() + self.head_width
    }

    /// The row of weights of one output.
    pub fn output(&self, output: usize) -> usize {
        self.third_bias() + 1 + output
    }

    /// The first row of the outputs' biases.
    pub fn output_biases(&self) -> usize {
        self.output(self.outputs)
    }

    /// Where in a head the bias of one output lies, among others.
    #[inline]
    pub fn output_bias(&self, output: usize) -> usize {
        let (row, unit) = (output / MAX_HEAD_WIDTH, output % MAX_HEAD_WIDTH);
        unit / FLOATS * self.head_rows() + self.output_biases() + row
    }

    /// The rows of one head, all its layers together.
    pub fn head_rows(&self) -> usize {
        self.output_biases() + self.outputs.div_ceil(MAX_HEAD_WIDTH)
    }

    /// Where one head lies in [`Network::dense`].
    #[inline]
    pub fn head(&self, head: usize) -> std::ops::Range<usize> {
        let size = self.head_rows() * self.head_width / FLOATS;
        head * size..(head + 1) * size
    }
}

/// A network's weights.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub layout: Layout,
    pub kernel: Kernel,
    /// The first layer, one input's whole row after another.
    pub first: Vec<Ints>,
    /// The heads. Each has all rows of its first strip of units, then all of the next.
    pub dense: Vec<Floats>,
}

/// The first layer before its activation.
type Sums = [Ints; MAX_WIDTH / INTS];
const NO_SUMS: Sums = [Aligned([0; INTS]); MAX_WIDTH / INTS];

/// A small layer's units.
pub type Layer = [Floats; MAX_HEAD_WIDTH / FLOATS];
pub const NO_LAYER: Layer = [Aligned([0.0; FLOATS]); MAX_HEAD_WIDTH / FLOATS];

/// One forward pass, kept whole so that the trainer can run it backward.
#[derive(Clone)]
pub struct Pass {
    pub head: usize,
    sums: Sums,
    /// The active units of the first layer, and their values in the same order.
    pub active: PositiveUnits,
    pub values: [f32; MAX_WIDTH],
    pub second: Layer,
    pub third: Layer,
}

impl Default for Pass {
    fn default() -> Self {
        Self {
            head: 0,
            sums: NO_SUMS,
            active: PositiveUnits::default(),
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
        let dense = vec![NO_LAYER[0]; layout.head(layout.heads).start];
        Self { layout, kernel: Kernel::best(), first, dense }
    }

    /// Adds inputs that change nothing, until there are so many.
    pub fn append_inputs(&mut self, inputs: usize) {
        self.layout.inputs = inputs;
        self.first.resize(inputs * self.layout.width / INTS, NO_SUMS[0]);
    }

    /// Adds outputs that are always 0, until there are so many.
    pub fn append_outputs(&mut self, outputs: usize) {
        if outputs == self.layout.outputs {
            return;
        }
        let (old, new) = (self.layout, Layout { outputs, ..self.layout });
        let mut dense = vec![NO_LAYER[0]; new.head(new.heads).start];
        let strips = self.dense.chunks_exact(old.head_rows());
        for (old_rows, rows) in strips.zip(dense.chunks_exact_mut(new.head_rows())) {
            let (weights, biases) = old_rows.split_at(old.output_biases());
            rows[..weights.len()].copy_from_slice(weights);
            rows[new.output_biases()..][..biases.len()].copy_from_slice(biases);
        }
        (self.layout, self.dense) = (new, dense);
    }

    /// Shows `visit` the index and the outputs of each move of `query`.
    #[inline]
    pub fn run(&self, query: &Query, pass: &mut Pass, mut visit: impl FnMut(usize, Outputs)) {
        let (Inputs { on, off }, mut shared) = (&query.shared, NO_SUMS);
        let strips = self.layout.width / INTS;
        self.kernel.sum_rows(&self.first, on, off, &NO_SUMS, &mut shared[..strips]);
        for (index, inputs) in query.moves().iter().enumerate() {
            self.forward(query.situation, &shared, inputs, pass);
            visit(index, Outputs { network: self, inputs, pass });
        }
    }

    /// The outputs for a `query` that has no moves.
    #[inline]
    pub fn run_alone<'a>(&'a self, query: &'a Query, pass: &'a mut Pass) -> Outputs<'a> {
        self.forward(query.situation, &NO_SUMS, &query.shared, pass);
        Outputs { network: self, inputs: &query.shared, pass }
    }

    /// Runs the hidden layers on the `shared` sums and the further `inputs`.
    fn forward(&self, situation: usize, shared: &Sums, inputs: &Inputs, pass: &mut Pass) {
        let Pass { head, sums, active, values, second, third } = pass;
        let (layout, kernel) = (&self.layout, self.kernel);
        let sums = &mut sums[..layout.width / INTS];
        kernel.sum_rows(&self.first, &inputs.on, &inputs.off, shared, sums);
        kernel.find_positive(sums, active);
        for (value, &sum) in values.iter_mut().zip(active.sums()) {
            *value = activate(f32::from(sum) * (1.0 / UNIT));
        }
        *head = if layout.heads == 1 { 0 } else { situation };
        let (weights, strips) = (&self.dense[layout.head(*head)], layout.head_width / FLOATS);
        let (second, third, stride) =
            (&mut second[..strips], &mut third[..strips], layout.head_rows());
        for strip in 0..strips {
            second[strip] = weights[strip * stride + layout.second_bias()];
            third[strip] = weights[strip * stride + layout.third_bias()];
        }
        kernel.add_scaled_rows(weights, stride, active.units(), values, second);
        second.iter_mut().for_each(leak);
        for (from, factors) in second.iter().enumerate() {
            let rows = &weights[layout.third() + from * FLOATS..];
            kernel.add_scaled_rows(rows, stride, &ALL_UNITS, &factors.0, third);
        }
        third.iter_mut().for_each(leak);
    }
}

/// A finished forward pass. Each output is worked out only when it is read.
#[derive(Clone, Copy)]
pub struct Outputs<'a> {
    pub network: &'a Network,
    /// The inputs that the pass did not share with others.
    #[cfg_attr(not(any(test, feature = "train")), expect(dead_code))]
    pub inputs: &'a Inputs,
    pub pass: &'a Pass,
}

impl Outputs<'_> {
    #[inline]
    pub fn get(&self, output: usize) -> f32 {
        let Self { network, pass, .. } = self;
        let (layout, mut lanes) = (&network.layout, [0.0; 4]);
        let head = &network.dense[layout.head(pass.head)];
        for (strip, third) in pass.third[..layout.head_width / FLOATS].iter().enumerate() {
            let row = &head[strip * layout.head_rows() + layout.output(output)];
            for (weights, units) in row.chunks_exact(4).zip(third.chunks_exact(4)) {
                lanes = std::array::from_fn(|lane| lanes[lane] + weights[lane] * units[lane]);
            }
        }
        let biases = &head[layout.output_bias(output)];
        (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]) + biases[output % FLOATS]
    }
}

/// Turns scores into probabilities.
#[inline]
pub fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = libm::expf((*score - best).max(-40.0)));
    let share = 1.0 / scores.iter().sum::<f32>();
    scores.iter_mut().for_each(|score| *score *= share);
}

/// A positive first-layer unit's value: its square up to 1, and straight on from there. The square
/// multiplies the state's inputs by the move's.
#[inline(always)]
fn activate(sum: f32) -> f32 {
    let curved = if sum < 1.0 { sum } else { 1.0 };
    curved * (2.0 * sum - curved)
}

#[inline(always)]
fn leak(units: &mut Floats) {
    for unit in units.iter_mut() {
        *unit = if *unit > *unit * LEAK { *unit } else { *unit * LEAK };
    }
}
