//! Version 2 of the file: a header of named fields, and four networks.

use serde::{Deserialize, Serialize};

use super::error::WeightsError;
use super::layers::{Reader, write_layers, write_sizes};
use super::trained::{Progress, Weights};
use crate::doudizhu::neural::actor::Actor;
use crate::doudizhu::neural::bidder::Bidder;
use crate::doudizhu::neural::critic::Critic;
use crate::doudizhu::neural::judge::Judge;
use crate::doudizhu::neural::network::{Interface, Layout, Network};
use crate::doudizhu::neural::variant;
use crate::doudizhu::rules::Variant;
use crate::named::Named;

/// The number of the encoding that `variant` is read in.
fn encoding_of(variant: Variant) -> u32 {
    if variant == Variant::Standard { 2 } else { 3 }
}

/// What that encoding fixes for the actor, the critic, the judge and the bidder.
pub fn interfaces(variant: Variant) -> [Interface; 4] {
    match variant {
        Variant::Standard => [Actor::V2, Critic::V2, Judge::V2, Bidder::V2],
        _ => [
            variant::Actor::INTERFACE,
            variant::Critic::INTERFACE,
            variant::Judge::INTERFACE,
            variant::Bidder::INTERFACE,
        ],
    }
}

/// Written as `variant=standard&encoding=2&...`. Unknown fields are ignored.
#[derive(Serialize, Deserialize)]
struct Header {
    variant: String,
    encoding: u32,
    games: u64,
    judged: u64,
    bidder_games: u64,
}

pub fn read(reader: &mut Reader) -> Result<Weights, WeightsError> {
    let length = reader.size()?;
    let Header { variant, encoding, games, judged, bidder_games } =
        serde_urlencoded::from_bytes(reader.bytes(length)?)
            .map_err(|_| WeightsError::Damaged("its header cannot be read"))?;
    let variant =
        Variant::from_name(&variant).map_err(|_| WeightsError::Variant(variant.clone()))?;
    if encoding != encoding_of(variant) {
        return Err(WeightsError::Encoding(encoding));
    }
    let [actor, critic, judge, bidder] = interfaces(variant);
    Ok(Weights {
        variant,
        actor: read_network(reader, actor)?,
        critic: read_network(reader, critic)?,
        judge: read_network(reader, judge)?,
        bidder: Some(read_network(reader, bidder)?),
        progress: Progress { games, judged, bidder_games },
    })
}

fn read_network(reader: &mut Reader, interface: Interface) -> Result<Network, WeightsError> {
    let layout = Layout {
        inputs: reader.size()?,
        width: reader.size()?,
        heads: reader.size()?,
        head_width: reader.size()?,
        outputs: reader.size()?,
    };
    reader.layers(layout, interface)
}

pub fn write(weights: &Weights) -> Vec<u8> {
    let Progress { games, judged, bidder_games } = weights.progress;
    let (variant, encoding) = (weights.variant.name().into(), encoding_of(weights.variant));
    let header = Header { variant, encoding, games, judged, bidder_games };
    let header = serde_urlencoded::to_string(header).expect("every field is text or a number");
    let mut bytes = Vec::new();
    write_sizes(&[header.len()], &mut bytes);
    bytes.extend(header.bytes());
    for (network, Interface { inputs, .. }) in weights.networks().zip(interfaces(weights.variant)) {
        let Layout { width, heads, head_width, outputs, .. } = network.layout;
        write_sizes(&[inputs, width, heads, head_width, outputs], &mut bytes);
        write_layers(network, inputs, &mut bytes);
    }
    bytes
}
