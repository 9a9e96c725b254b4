//! Scoring one seat's moves.

use super::encode::{Inputs, QuickSplitter, Sight, SightEncoder};
use super::network::{NO_SUMS, Network, Pass, Sums};
use crate::doudizhu::rules::Play;

/// The actor, ready to score the moves of one view.
pub struct Actor<'a> {
    network: &'a Network,
    encoder: SightEncoder<'a>,
    shared: Sums,
}

impl<'a> Actor<'a> {
    /// One score for playing to win, and one for playing for points.
    pub const OUTPUTS: usize = 2;

    /// Leaves the inputs that all moves share in `state`.
    #[inline]
    pub fn new(
        network: &'a Network,
        sight: Sight<'a>,
        splitter: &mut QuickSplitter,
        state: &mut Inputs,
    ) -> Self {
        let mut actor =
            Self { network, encoder: SightEncoder::new(sight, splitter), shared: NO_SUMS };
        actor.encoder.state(state);
        network.share(state, &mut actor.shared);
        actor
    }

    /// The move's scores for each goal: log-probabilities, but for a constant.
    #[inline]
    pub fn score(
        &self,
        action: Option<Play>,
        splitter: &mut QuickSplitter,
        pass: &mut Pass,
    ) -> [f32; 2] {
        self.encoder.action(action, splitter, &mut pass.inputs);
        self.network.forward(&self.shared, &pass.inputs, &mut pass.activations);
        [0, 1].map(|goal| self.network.output(&pass.activations, goal))
    }
}

/// Turns scores into probabilities.
#[inline]
pub fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - best).max(-40.0).exp());
    let share = 1.0 / scores.iter().sum::<f32>();
    scores.iter_mut().for_each(|score| *score *= share);
}
