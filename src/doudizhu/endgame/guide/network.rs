//! The guide's network: one hidden layer, in integers.

use super::features::{FEATURES, HEADS, for_each_feature, head};
use crate::doudizhu::endgame::race::Race;
use crate::doudizhu::endgame::state::State;

/// The hidden units.
pub const WIDTH: usize = 32;
/// A row for each feature, then each head's biases, then each head's output weights.
pub const ROWS: usize = FEATURES + 2 * HEADS;
/// A weight of 1 is stored as this.
pub const SCALE: f32 = 96.0;

/// What `qipai train-guide` wrote: the rows, in signed bytes.
const WEIGHTS: &[u8; ROWS * WIDTH] = include_bytes!("../../../../models/endgame_guide.bin");

/// Guesses who wins a position, and how plainly.
pub struct SearchGuide {
    rows: Vec<[i16; WIDTH]>,
}

impl SearchGuide {
    pub fn new() -> Self {
        Self::of(WEIGHTS)
    }

    pub fn of(weights: &[u8]) -> Self {
        let widen = |row: &[u8; WIDTH]| row.map(|byte| i16::from(byte.cast_signed()));
        Self { rows: weights.as_chunks().0.iter().map(widen).collect() }
    }

    /// From 1, if the landlord's win is quickly proved, to -1, if the peasants' is.
    #[inline]
    pub fn value(&self, race: &Race, state: &State) -> f32 {
        let mut sums = self.rows[FEATURES + head(state)];
        for_each_feature(
            race,
            state,
            #[inline(always)]
            |feature| {
                sums.iter_mut().zip(&self.rows[feature]).for_each(|(sum, weight)| *sum += weight);
            },
        );
        let outputs = sums.iter().zip(&self.rows[FEATURES + HEADS + head(state)]);
        let total: i32 =
            outputs.map(|(&sum, &weight)| i32::from(sum.max(0)) * i32::from(weight)).sum();
        squash(total as f32 / (SCALE * SCALE))
    }
}

/// Close to tanh. A library's would differ from machine to machine.
#[inline]
pub fn squash(sum: f32) -> f32 {
    let x = sum.clamp(-3.0, 3.0);
    x * (27.0 + x * x) / (27.0 + 9.0 * x * x)
}
