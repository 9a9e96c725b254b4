//! Bidding, doubling and showing by the bidder's values, which weights have from version 2.

use super::{Level, Options, Robot, with_policy};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::neural::encode::Call;
use crate::doudizhu::neural::{Bidder, Choice, Policy};

/// What is added to the worth of every bid, rob, double and showing, in points for each point at
/// stake. Zero earns the most; at 0.5 a robot bids on most hands that it would pass.
const READINESS: f32 = 0.0;

impl Robot<'_> {
    /// The call that earns the most points; `None` where the level or the weights have no bidder.
    pub(super) fn learned_call(&self, choice: &Choice, options: &Options) -> Option<Call> {
        let uses_networks = !matches!(options.level, Level::Idle | Level::Classic);
        let is_possible = choice.sight.hand.len() <= Hand::MAX_HELD;
        let network = self.weights.trained_bidder().filter(|_| uses_networks && is_possible)?;
        with_policy(|Policy { splitter, state, pass, .. }| {
            let bidder = Bidder::new(network, &choice.sight, splitter, state);
            choice
                .best(|each| each.points(bidder.value(each.call, pass), READINESS))
                .map(|each| each.call)
        })
    }
}
