//! The backward pass.

use super::input_rows::PendingRows;
use super::kernel::{NO_STRIP, STRIP, Strip, add_products, add_scaled, total, with_simd};
use super::parameters::Parameters;
use crate::doudizhu::net::Inputs;
use crate::doudizhu::net::kernel::{FLOATS, Floats, MAX_WIDTH};
use crate::doudizhu::net::network::{LEAK, Layer, Layout, NO_LAYER, Network, Outputs, Pass, UNIT};

/// How hard the first layer is steered to its number of active units.
const ACTIVITY_PENALTY: f32 = 0.003;

type FirstLayer = [Strip; MAX_WIDTH / STRIP];
const NO_FIRST_LAYER: FirstLayer = [NO_STRIP; MAX_WIDTH / STRIP];

/// A sum of gradients: the direction in which the weights should move.
pub struct Gradient {
    sum: Parameters,
    pending: PendingRows,
    /// The gradient for the inputs that the latest passes shared.
    for_shared: FirstLayer,
    /// How many first-layer units should be active in a pass.
    active_units: f32,
    /// What is taken from each active first-layer unit, for each unit of the outputs' gradient.
    penalties: [f32; MAX_WIDTH],
    /// Passes since the penalties were set, and in how many each unit was active.
    passes: u32,
    times_active: [u32; MAX_WIDTH],
}

impl Gradient {
    pub fn new(network: &Network, active_units: f32) -> Self {
        Self {
            sum: Parameters::zeroed(network.layout),
            pending: PendingRows::new(network.layout),
            for_shared: NO_FIRST_LAYER,
            active_units,
            penalties: [0.0; MAX_WIDTH],
            passes: 0,
            times_active: [0; MAX_WIDTH],
        }
    }

    /// Starts a new sum. It holds back the units that were active too often in the last one, and
    /// favours those that were seldom so: a pass costs time for each active unit, and a unit that
    /// is never active is lost.
    pub fn restart(&mut self) {
        self.sum.clear();
        let target = self.active_units / self.sum.layout.width as f32;
        let passes = std::mem::take(&mut self.passes).max(1) as f32;
        for (penalty, times) in self.penalties.iter_mut().zip(&mut self.times_active) {
            *penalty = ACTIVITY_PENALTY * (std::mem::take(times) as f32 / passes - target);
        }
    }

    /// Completes the sum.
    pub fn finish(&mut self) {
        self.pending.flush(&mut self.sum);
    }

    /// All that was added from the start to the finish.
    pub fn sum(&self) -> &Parameters {
        &self.sum
    }

    /// Adds the gradient of a pass that shared no inputs, from the gradients of its outputs.
    pub fn add_alone(&mut self, pass: Outputs, outputs: &[f32]) {
        self.add(pass, outputs);
        self.for_shared = NO_FIRST_LAYER;
    }

    /// Adds the gradient of `pass`, from the gradients of its outputs. The inputs that it shared
    /// with other passes get theirs from [`Gradient::add_shared`].
    pub fn add(&mut self, Outputs { network, inputs, pass }: Outputs, outputs: &[f32]) {
        with_simd(
            #[inline(always)]
            || {
                let mut first = NO_FIRST_LAYER;
                match network.layout.head_width / FLOATS {
                    1 => self.through_head::<1>(network, pass, outputs, &mut first),
                    _ => self.through_head::<2>(network, pass, outputs, &mut first),
                }
                let first = &first[..network.layout.width / STRIP];
                self.pending.add(inputs, first, &mut self.sum);
                for (shared, strip) in self.for_shared.iter_mut().zip(first) {
                    add_scaled(shared, strip, 1.0);
                }
            },
        );
    }

    /// Gives the `shared` inputs the gradient of every pass since the last call.
    pub fn add_shared(&mut self, shared: &Inputs) {
        self.pending.add(shared, &self.for_shared, &mut self.sum);
        self.for_shared = NO_FIRST_LAYER;
    }

    /// Adds the gradient of a head that is `STRIPS` wide, and leaves that of the sums in `first`.
    #[inline(always)]
    fn through_head<const STRIPS: usize>(
        &mut self,
        network: &Network,
        pass: &Pass,
        outputs: &[f32],
        first: &mut FirstLayer,
    ) {
        let layout = network.layout;
        let mut head = Head::<STRIPS> {
            layout,
            weights: &network.dense[layout.head(pass.head)],
            sums: &mut self.sum.dense[layout.head(pass.head)],
        };
        let third = head.through_outputs(outputs, &pass.third);
        let third = head.through_activation(layout.third_bias(), &third, &pass.third);
        let mut second = NO_LAYER;
        for unit in 0..STRIPS * FLOATS {
            let value = pass.second[unit / FLOATS][unit % FLOATS];
            second[unit / FLOATS][unit % FLOATS] =
                head.through_row(layout.third() + unit, value, &third);
        }
        let second = head.through_activation(layout.second_bias(), &second, &pass.second);

        let size: f32 = outputs.iter().map(|gradient| gradient.abs()).sum();
        self.passes += 1;
        let active = pass.active.units().iter().zip(pass.active.sums());
        for ((&unit, &sum), &value) in active.zip(&pass.values) {
            let unit = usize::from(unit);
            let slope = f32::from(sum.min(UNIT as i16)) * (2.0 / UNIT);
            first[unit / STRIP][unit % STRIP] =
                slope * head.through_row(unit, value, &second) - size * self.penalties[unit];
            self.times_active[unit] += 1;
        }
    }
}

/// One head's weights, and the sums of their gradients.
struct Head<'a, const STRIPS: usize> {
    layout: Layout,
    weights: &'a [Floats],
    sums: &'a mut [Floats],
}

impl<const STRIPS: usize> Head<'_, STRIPS> {
    /// Returns the gradient of the `third` layer's values.
    #[inline(always)]
    fn through_outputs(&mut self, outputs: &[f32], third: &Layer) -> Layer {
        let (layout, mut below) = (self.layout, NO_LAYER);
        for (output, &gradient) in outputs.iter().enumerate().filter(|(_, each)| **each != 0.0) {
            self.sums[layout.output_bias(output)][output % FLOATS] += gradient;
            for strip in 0..STRIPS {
                let row = strip * layout.head_rows() + layout.output(output);
                add_scaled(&mut below[strip], &self.weights[row], gradient);
                add_scaled(&mut self.sums[row], &third[strip], gradient);
            }
        }
        below
    }

    /// From the `gradients` of a layer's `values` to those of its sums, which its biases share.
    #[inline(always)]
    fn through_activation(&mut self, bias_row: usize, gradients: &Layer, values: &Layer) -> Layer {
        let mut gradients = *gradients;
        for strip in 0..STRIPS {
            for (gradient, &value) in gradients[strip].iter_mut().zip(values[strip].iter()) {
                *gradient *= if value > 0.0 { 1.0 } else { LEAK };
            }
            let biases = &mut self.sums[strip * self.layout.head_rows() + bias_row];
            add_scaled(biases, &gradients[strip], 1.0);
        }
        gradients
    }

    /// Returns the gradient of the unit whose `value` the weights of `row` carry to the layer `above`.
    #[inline(always)]
    fn through_row(&mut self, row: usize, value: f32, above: &Layer) -> f32 {
        let mut lanes = Default::default();
        for (strip, above) in above[..STRIPS].iter().enumerate() {
            let row = strip * self.layout.head_rows() + row;
            add_products(&mut lanes, &self.weights[row], above);
            add_scaled(&mut self.sums[row], above, value);
        }
        total(&lanes)
    }
}
