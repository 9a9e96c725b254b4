//! Version 1 of the file: a count of games, and three networks of encoding 1 with one head each.

use super::error::WeightsError;
use super::layers::{Reader, write_layers, write_sizes};
use super::trained::{Progress, Weights};
use crate::doudizhu::neural::actor::Actor;
use crate::doudizhu::neural::critic::Critic;
use crate::doudizhu::neural::judge::Judge;
use crate::doudizhu::neural::network::{Interface, Layout, Network};
use crate::doudizhu::rules::Variant;

pub fn read(reader: &mut Reader) -> Result<Weights, WeightsError> {
    let games = u64::from_le_bytes(reader.array()?);
    Ok(Weights {
        variant: Variant::Standard,
        actor: read_network(reader, Actor::V1)?,
        critic: read_network(reader, Critic::V1)?,
        judge: read_network(reader, Judge::V1)?,
        bidder: None,
        progress: Progress { games, ..Progress::default() },
    })
}

fn read_network(reader: &mut Reader, interface: Interface) -> Result<Network, WeightsError> {
    let layout = Layout {
        inputs: reader.size()?,
        width: reader.size()?,
        heads: 1,
        head_width: reader.size()?,
        outputs: reader.size()?,
    };
    reader.layers(layout, interface)
}

pub fn write(weights: &Weights) -> Vec<u8> {
    let mut bytes = weights.games().to_le_bytes().to_vec();
    for network in weights.networks() {
        let Layout { inputs, width, head_width, outputs, .. } = network.layout;
        write_sizes(&[inputs, width, head_width, outputs], &mut bytes);
        write_layers(network, network.layout.inputs, &mut bytes);
    }
    bytes
}
