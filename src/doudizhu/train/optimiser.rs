//! Turning gradients into steps.

use rayon::prelude::*;

use super::kernel::{add_scaled, with_simd};
use super::parameters::Parameters;
use super::recipe::WEIGHT_DECAY;
use crate::doudizhu::net::kernel::Aligned;
use crate::doudizhu::net::network::Network;

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
/// On gradients summed over a batch.
const EPSILON: f32 = 1e-4;
/// Moments that decay for ever would become denormal, and those are slow.
const LEAST_MOMENT: f32 = 1e-15;
/// `LEAST_MOMENT` alone adds up to half of this.
const UNUSED_SQUARE: f32 = 2.0 * LEAST_MOMENT / (1.0 - SQUARE_DECAY);
/// Steps over which the rate rises from nothing. Checkpoints keep no moments, and these rebuild them.
const WARM_UP: f32 = 40.0;
/// The strips that one thread takes at a time.
const CHUNK: usize = 512;

/// Adam, with weight decay.
pub struct Optimiser {
    weights: Parameters,
    mean: Parameters,
    square: Parameters,
    steps: i32,
}

/// The same strips of the weights and of the two moments.
struct Strips<'a, const N: usize> {
    weights: &'a mut [Aligned<[f32; N]>],
    means: &'a mut [Aligned<[f32; N]>],
    squares: &'a mut [Aligned<[f32; N]>],
}

#[derive(Clone, Copy)]
struct StepSize {
    rate: f32,
    /// Makes up for the second moment's start at zero.
    square_correction: f32,
}

impl Optimiser {
    pub fn new(weights: Parameters) -> Self {
        let zero = Parameters::zeroed(weights.layout);
        Self { weights, mean: zero.clone(), square: zero, steps: 0 }
    }

    /// For each input, whether its row has had a gradient in the last ten thousand steps or so.
    pub fn used_inputs(&self) -> impl Iterator<Item = bool> {
        let (squares, inputs) = (&self.square.first, self.square.layout.inputs);
        (0..inputs).map(move |input| {
            let strips = squares[input..].iter().step_by(inputs);
            strips.flat_map(|strip| strip.0).any(|square| square > UNUSED_SQUARE)
        })
    }

    /// Moves along the sum of `gradients`, and rounds the result into `network`.
    pub fn step(&mut self, gradients: &[&Parameters], rate: f32, network: &mut Network) {
        let Self { weights, mean, square, steps } = self;
        *steps = steps.saturating_add(1);
        let size = StepSize {
            rate: rate * (*steps as f32 / WARM_UP).min(1.0),
            square_correction: 1.0 / (1.0 - SQUARE_DECAY.powi(*steps)),
        };
        let first: Vec<_> = gradients.iter().map(|gradient| &gradient.first[..]).collect();
        Strips { weights: &mut weights.first, means: &mut mean.first, squares: &mut square.first }
            .step_in_parallel(&first, size);
        let dense: Vec<_> = gradients.iter().map(|gradient| &gradient.dense[..]).collect();
        Strips { weights: &mut weights.dense, means: &mut mean.dense, squares: &mut square.dense }
            .step_in_parallel(&dense, size);
        with_simd(
            #[inline(always)]
            || weights.round_into(network),
        );
    }
}

impl<const N: usize> Strips<'_, N> {
    fn step_in_parallel(self, gradients: &[&[Aligned<[f32; N]>]], size: StepSize) {
        let chunks = (
            self.weights.par_chunks_mut(CHUNK),
            self.means.par_chunks_mut(CHUNK),
            self.squares.par_chunks_mut(CHUNK),
        );
        chunks.into_par_iter().enumerate().for_each(|(chunk, (weights, means, squares))| {
            with_simd(
                #[inline(always)]
                || Strips { weights, means, squares }.step(gradients, chunk * CHUNK, size),
            );
        });
    }

    /// These strips begin at `start` in each of the `gradients`.
    #[inline(always)]
    fn step(self, gradients: &[&[Aligned<[f32; N]>]], start: usize, size: StepSize) {
        let kept = 1.0 - size.rate * WEIGHT_DECAY;
        for strip in 0..self.weights.len() {
            let mut sum = [0.0; N];
            for gradient in gradients {
                add_scaled(&mut sum, &gradient[start + strip], 1.0);
            }
            let (mut weight, mut mean, mut square) =
                (self.weights[strip], self.means[strip], self.squares[strip]);
            for at in 0..N {
                mean[at] = MEAN_DECAY * mean[at] + (1.0 - MEAN_DECAY) * sum[at] + LEAST_MOMENT;
                square[at] = SQUARE_DECAY * square[at]
                    + (1.0 - SQUARE_DECAY) * sum[at] * sum[at]
                    + LEAST_MOMENT;
                let spread = (square[at] * size.square_correction).sqrt() + EPSILON;
                weight[at] = kept * weight[at] + size.rate * mean[at] / spread;
            }
            (self.weights[strip], self.means[strip], self.squares[strip]) = (weight, mean, square);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::net::kernel::INTS;
    use crate::doudizhu::net::network::Layout;
    use crate::doudizhu::train::parameters::clear_unused;
    use crate::rng::Rng;

    #[test]
    fn only_rows_that_never_had_a_gradient_are_cleared() {
        let layout = Layout { inputs: 4, width: 256, heads: 1, head_width: 32, outputs: 1 };
        let mut optimiser = Optimiser::new(Parameters::random(layout, &mut Rng::new(1)));
        let mut network = optimiser.weights.rounded();
        let mut gradient = Parameters::zeroed(layout);
        // One unit in the first strip of input 0, and one in the second strip of input 2.
        (gradient.first[0][5], gradient.first[layout.inputs + 2][7]) = (0.1, -0.1);
        optimiser.step(&[&gradient], 0.001, &mut network);
        gradient.clear();
        (0..500).for_each(|_| optimiser.step(&[&gradient], 0.001, &mut network));
        clear_unused(&mut network, optimiser.used_inputs());
        let rows = network.first.chunks_exact(layout.width / INTS);
        let is_kept = rows.map(|row| row.iter().flat_map(|ints| ints.0).any(|weight| weight != 0));
        assert_eq!(is_kept.collect::<Vec<_>>(), [true, false, true, false]);
    }
}
