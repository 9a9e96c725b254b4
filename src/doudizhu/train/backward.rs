//! The backward pass.

use super::kernel::{STRIP, Strip, add_scaled, dot, widely};
use super::parameters::Parameters;
use crate::doudizhu::neural::encode::Inputs;
use crate::doudizhu::neural::kernel::{Aligned, FLOATS, Floats};
use crate::doudizhu::neural::network::{LEAK, Layer, MAX_WIDTH, NO_LAYER, Network, Pass, UNIT};

/// How hard the first layer is steered to its number of active units.
const ACTIVITY_PRICE: f32 = 0.003;

type FirstLayer = [Strip; MAX_WIDTH / STRIP];
const NO_FIRST_LAYER: FirstLayer = [Aligned([0.0; STRIP]); MAX_WIDTH / STRIP];

/// A sum of gradients: the direction in which the weights should move.
pub struct Gradient {
    pub sum: Parameters,
    /// What the inputs shared by the latest passes are still owed.
    owed: FirstLayer,
    /// How many first-layer units should be active in a pass.
    active_units: f32,
    /// What each first-layer unit pays for being active, for each unit of pull.
    prices: [f32; MAX_WIDTH],
    /// Passes since the prices were set, and in how many each unit was active.
    passes: u32,
    active: [u32; MAX_WIDTH],
}

impl Gradient {
    pub fn new(network: &Network, active_units: f32) -> Self {
        Self {
            sum: Parameters::zeroed(network.layout),
            owed: NO_FIRST_LAYER,
            active_units,
            prices: [0.0; MAX_WIDTH],
            passes: 0,
            active: [0; MAX_WIDTH],
        }
    }

    /// Charges the units that were active too often, and pays those that were seldom so. A pass
    /// costs time for each active unit, and a unit that is never active is lost.
    pub fn reprice(&mut self) {
        let target = self.active_units / self.sum.layout.width as f32;
        let passes = std::mem::take(&mut self.passes).max(1) as f32;
        for (price, active) in self.prices.iter_mut().zip(&mut self.active) {
            *price = ACTIVITY_PRICE * (std::mem::take(active) as f32 / passes - target);
        }
    }

    /// Adds the gradient of the outputs of `pass`, each times its `pull`. The inputs that the pass
    /// shared with others get theirs from [`Gradient::settle`].
    pub fn add(&mut self, network: &Network, pass: &Pass, pulls: &[f32]) {
        widely(
            #[inline(always)]
            || {
                let mut first = NO_FIRST_LAYER;
                self.through_head(network, pass, pulls, &mut first);
                add_to_rows(&mut self.sum, &pass.inputs, &first);
                for (owed, strip) in
                    self.owed.iter_mut().zip(&first).take(network.layout.width / STRIP)
                {
                    add_scaled(owed, strip, 1.0);
                }
            },
        );
    }

    /// Gives the `shared` inputs the gradient of every pass since the last call.
    pub fn settle(&mut self, shared: &Inputs) {
        widely(
            #[inline(always)]
            || add_to_rows(&mut self.sum, shared, &self.owed),
        );
        self.owed = NO_FIRST_LAYER;
    }

    #[inline(always)]
    fn through_head(
        &mut self,
        network: &Network,
        pass: &Pass,
        pulls: &[f32],
        first: &mut FirstLayer,
    ) {
        let (layout, activations) = (&network.layout, &pass.activations);
        let (rows, strips) = (layout.dense_rows(), layout.head / FLOATS);
        let size = pulls.iter().map(|pull| pull.abs()).sum::<f32>() / strips as f32;
        self.passes += strips as u32;
        let (mut third, mut second): (Layer, Layer) = (NO_LAYER, NO_LAYER);
        for (output, &pull) in pulls.iter().enumerate().filter(|(_, pull)| **pull != 0.0) {
            self.sum.dense[output / FLOATS * rows + layout.output_bias()][output % FLOATS] += pull;
            for (strip, third) in third.iter_mut().enumerate().take(strips) {
                let row = strip * rows + layout.output(output);
                add_scaled(third, &network.dense[row], pull);
                add_scaled(&mut self.sum.dense[row], &activations.third[strip], pull);
            }
        }
        for (strip, third) in third.iter().enumerate().take(strips) {
            let pull = through_leak(third, &activations.third[strip]);
            let (weights, sums) =
                (&network.dense[strip * rows..], &mut self.sum.dense[strip * rows..]);
            add_scaled(&mut sums[layout.third_bias()], &pull, 1.0);
            for unit in 0..layout.head {
                let row = layout.third() + unit;
                second[unit / FLOATS][unit % FLOATS] += dot(&weights[row], &pull);
                add_scaled(&mut sums[row], &pull, activations.second[unit / FLOATS][unit % FLOATS]);
            }
        }
        for (strip, second) in second.iter().enumerate().take(strips) {
            let pull = through_leak(second, &activations.second[strip]);
            let (weights, sums) =
                (&network.dense[strip * rows..], &mut self.sum.dense[strip * rows..]);
            add_scaled(&mut sums[layout.second_bias()], &pull, 1.0);
            let active = activations.units[..activations.count].iter().zip(&activations.heights);
            for ((&unit, &height), &value) in active.zip(&activations.values) {
                let unit = usize::from(unit) % MAX_WIDTH;
                let slope = f32::from(height.min(UNIT as i16)) * (2.0 / UNIT);
                first[unit / STRIP][unit % STRIP] +=
                    slope * dot(&weights[unit], &pull) - size * self.prices[unit];
                self.active[unit] += 1;
                add_scaled(&mut sums[unit], &pull, value);
            }
        }
    }
}

#[inline(always)]
fn through_leak(pulls: &Floats, units: &Floats) -> Floats {
    let mut pulls = *pulls;
    for (pull, &unit) in pulls.iter_mut().zip(units.iter()) {
        *pull *= if unit > 0.0 { 1.0 } else { LEAK };
    }
    pulls
}

#[inline(always)]
fn add_to_rows(sum: &mut Parameters, inputs: &Inputs, pulls: &FirstLayer) {
    let strips = sum.layout.width / STRIP;
    for (rows, sign) in [(&inputs.on[..], 1.0), (&inputs.off[..], -1.0)] {
        for &row in rows {
            let row = &mut sum.first[usize::from(row) * strips..][..strips];
            for (strip, pulls) in row.iter_mut().zip(pulls) {
                add_scaled(strip, pulls, sign);
            }
        }
    }
}
