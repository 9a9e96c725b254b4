//! Averaging a run's weights with those that it started from.

use crate::doudizhu::encoding::Weights;
use crate::doudizhu::net::Network;

/// `trained`, with its actor and critic half way back to those of `start`; `None` unless both have
/// the same variant and sizes.
///
/// A short run on top of a long one adds noise as well as knowledge. The mean keeps half of the
/// knowledge, but only a quarter of the noise's variance.
pub fn average(trained: &Weights, start: &Weights) -> Option<Weights> {
    let mut mean = (trained.variant == start.variant).then(|| trained.clone())?;
    average_into(&mut mean.networks.actor, &start.networks.actor)?;
    average_into(&mut mean.networks.critic, &start.networks.critic)?;
    Some(mean)
}

fn average_into(network: &mut Network, other: &Network) -> Option<()> {
    (network.layout == other.layout).then_some(())?;
    for (row, others) in network.first.iter_mut().zip(&other.first) {
        row.iter_mut()
            .zip(others.iter())
            .for_each(|(weight, &other)| *weight = weight.midpoint(other));
    }
    for (row, others) in network.dense.iter_mut().zip(&other.dense) {
        row.iter_mut()
            .zip(others.iter())
            .for_each(|(weight, &other)| *weight = weight.midpoint(other));
    }
    Some(())
}
