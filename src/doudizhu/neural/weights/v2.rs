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

const VARIANT: &str = "standard";
const ENCODING: u32 = 2;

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
    if variant != VARIANT {
        return Err(WeightsError::Variant(variant));
    }
    if encoding != ENCODING {
        return Err(WeightsError::Encoding(encoding));
    }
    Ok(Weights {
        actor: read_network(reader, Actor::V2)?,
        critic: read_network(reader, Critic::V2)?,
        judge: read_network(reader, Judge::V2)?,
        bidder: Some(read_network(reader, Bidder::V2)?),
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
    let header =
        Header { variant: VARIANT.into(), encoding: ENCODING, games, judged, bidder_games };
    let header = serde_urlencoded::to_string(header).expect("every field is text or a number");
    let mut bytes = Vec::new();
    write_sizes(&[header.len()], &mut bytes);
    bytes.extend(header.bytes());
    for network in weights.networks() {
        let Layout { inputs, width, heads, head_width, outputs } = network.layout;
        write_sizes(&[inputs, width, heads, head_width, outputs], &mut bytes);
        write_layers(network, &mut bytes);
    }
    bytes
}
