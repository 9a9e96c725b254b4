//! Turning gradients into steps.

use super::backward::Gradient;
use super::kernel::{add_scaled, widely};
use super::parallel::in_parallel;
use super::parameters::Parameters;
use super::recipe::WEIGHT_DECAY;
use crate::doudizhu::neural::kernel::Aligned;
use crate::doudizhu::neural::network::Network;

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
/// On gradients summed over a batch.
const EPSILON: f32 = 1e-4;
/// Steps over which the rate rises from nothing. Checkpoints keep no moments, and these rebuild them.
const WARM_UP: f32 = 40.0;

/// Adam, with weight decay.
pub struct Optimiser {
    weights: Parameters,
    mean: Parameters,
    square: Parameters,
    steps: i32,
}

type Strips<'a, const N: usize> = &'a mut [Aligned<[f32; N]>];

/// The same strips of the weights, of the two moments, and of each thread's gradient.
struct Part<'a, const N: usize> {
    state: [Strips<'a, N>; 3],
    gradients: Vec<Strips<'a, N>>,
}

impl Optimiser {
    pub fn new(weights: Parameters) -> Self {
        let zero = Parameters::zeroed(weights.layout);
        Self { weights, mean: zero.clone(), square: zero, steps: 0 }
    }

    /// Moves along the sum of `gradients`, clears them, and rounds the result into `network`.
    pub fn step<'a>(
        &mut self,
        gradients: impl Iterator<Item = &'a mut Gradient>,
        rate: f32,
        network: &mut Network,
    ) {
        self.steps = self.steps.saturating_add(1);
        let rate = rate * (self.steps as f32 / WARM_UP).min(1.0);
        let correction = 1.0 / (1.0 - SQUARE_DECAY.powi(self.steps));
        let (first, dense): (Vec<_>, Vec<_>) = gradients
            .map(|gradient| {
                gradient.reprice();
                (&mut gradient.sum.first[..], &mut gradient.sum.dense[..])
            })
            .unzip();
        let Self { weights, mean, square, .. } = self;
        Part { state: [&mut weights.dense, &mut mean.dense, &mut square.dense], gradients: dense }
            .step(rate, correction);
        let first = Part {
            state: [&mut weights.first, &mut mean.first, &mut square.first],
            gradients: first,
        };
        in_parallel(first.for_each_thread(), |part| part.step(rate, correction));
        widely(
            #[inline(always)]
            || weights.round_into(network),
        );
    }
}

impl<'a, const N: usize> Part<'a, N> {
    fn for_each_thread(self) -> impl Iterator<Item = Self> {
        let size = self.state[0].len().div_ceil(self.gradients.len());
        let mut state = self.state.map(|strips| strips.chunks_mut(size));
        let mut gradients: Vec<_> =
            self.gradients.into_iter().map(|strips| strips.chunks_mut(size)).collect();
        std::iter::from_fn(move || {
            let state = [state[0].next()?, state[1].next()?, state[2].next()?];
            Some(Self {
                state,
                gradients: gradients.iter_mut().filter_map(Iterator::next).collect(),
            })
        })
    }

    fn step(mut self, rate: f32, square_correction: f32) {
        // Moments that decay for ever would become denormal, and those are slow.
        const FLOOR: f32 = 1e-15;
        let [weights, means, squares] = self.state;
        let keep = 1.0 - rate * WEIGHT_DECAY;
        widely(
            #[inline(always)]
            || {
                for (strip, ((weight, mean), square)) in
                    weights.iter_mut().zip(means).zip(squares).enumerate()
                {
                    let mut pulls = [0.0; N];
                    for gradient in &mut self.gradients {
                        add_scaled(&mut pulls, &gradient[strip], 1.0);
                        gradient[strip].fill(0.0);
                    }
                    for (at, pull) in pulls.into_iter().enumerate() {
                        mean[at] = MEAN_DECAY * mean[at] + (1.0 - MEAN_DECAY) * pull + FLOOR;
                        square[at] =
                            SQUARE_DECAY * square[at] + (1.0 - SQUARE_DECAY) * pull * pull + FLOOR;
                        let spread = (square[at] * square_correction).sqrt() + EPSILON;
                        weight[at] = keep * weight[at] + rate * mean[at] / spread;
                    }
                }
            },
        );
    }
}
