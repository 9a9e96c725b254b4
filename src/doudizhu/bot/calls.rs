//! Bidding, doubling and showing by the bidder's values, which weights have from version 2.

use super::skill::readiness;
use super::{Options, Robot, with_policy};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::neural::encode::Call;
use crate::doudizhu::neural::{Bidder, Choice, Policy};

/// The share of a robot's readiness to bid that goes to doubling, and to showing. The whole would
/// have a bold robot double nearly every hand.
pub const DOUBLING_SHARE: f32 = 0.3;
pub const SHOWING_SHARE: f32 = 0.3;

impl Robot<'_> {
    /// The call that seems to earn the most points; `None` where the level or the weights have no bidder.
    pub(super) fn learned_call(&self, choice: &Choice, options: &Options) -> Option<Call> {
        let is_possible = choice.sight.hand.len() <= Hand::MAX_HELD;
        let network =
            self.weights.trained_bidder().filter(|_| options.uses_networks() && is_possible)?;
        let readiness = readiness(options, choice.sight.hand.bits());
        with_policy(|Policy { splitter, state, pass, .. }| {
            let bidder = Bidder::new(network, &choice.sight, splitter, state);
            choice
                .best(|each| {
                    each.points(bidder.value(each.call, pass), readiness * share(each.call))
                })
                .map(|each| each.call)
        })
    }
}

fn share(call: Call) -> f32 {
    match call {
        Call::Bid(_) => 1.0,
        Call::Double(_) => DOUBLING_SHARE,
        Call::Show(_) => SHOWING_SHARE,
    }
}
