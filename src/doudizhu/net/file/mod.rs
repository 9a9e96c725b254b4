//! The weight file. docs/training.md gives its format.

mod error;
mod layers;

use serde::{Deserialize, Serialize};

pub use error::{MAX_FILE_SIZE, WeightsError};
use layers::{Reader, write_layers, write_sizes};

use super::by_network::ByNetwork;
use super::kernel::{FLOATS, INTS};
use super::network::{Interface, Layout, Network};

/// How every file starts.
pub const MAGIC: &[u8; 8] = b"QIPAIWTS";
const VERSION: u32 = 3;

/// Written as `variant=standard&encoding=2&...`. Unknown fields are ignored.
#[derive(Default, Serialize, Deserialize)]
pub struct WeightsHeader {
    pub variant: String,
    pub encoding: u32,
    pub games: u64,
    pub judged: u64,
    pub bidder_games: u64,
    #[serde(default)]
    pub stakes_games: u64,
}

/// Reads a file of any version. `interfaces_of` refuses a header, or says what must follow it.
pub fn read(
    bytes: &[u8],
    interfaces_of: impl Fn(&WeightsHeader) -> Result<ByNetwork<Interface>, WeightsError>,
) -> Result<(WeightsHeader, ByNetwork<Network>), WeightsError> {
    if bytes.len() as u64 > MAX_FILE_SIZE {
        return Err(WeightsError::TooLarge);
    }
    let reader = &mut Reader { rest: bytes.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)? };
    let version = u32::from_le_bytes(reader.array()?);
    if !(1..=VERSION).contains(&version) {
        return Err(WeightsError::Version(version));
    }
    if u32::from_le_bytes(reader.array()?) != crc32fast::hash(reader.rest) {
        return Err(WeightsError::Damaged("its checksum is wrong"));
    }
    let header = read_header(version, reader)?;
    let interfaces = interfaces_of(&header)?;
    let networks = ByNetwork {
        actor: read_network(version, reader, interfaces.actor)?,
        critic: read_network(version, reader, interfaces.critic)?,
        judge: read_network(version, reader, interfaces.judge)?,
        bidder: match version {
            1 => untaught(interfaces.bidder),
            _ => read_network(version, reader, interfaces.bidder)?,
        },
        stakes: match version {
            1 | 2 => untaught(interfaces.stakes),
            _ => read_network(version, reader, interfaces.stakes)?,
        },
    };
    if !reader.rest.is_empty() {
        return Err(WeightsError::Damaged("it goes on past its end"));
    }
    Ok((header, networks))
}

fn read_header(version: u32, reader: &mut Reader) -> Result<WeightsHeader, WeightsError> {
    if version == 1 {
        let (variant, games) = ("standard".into(), u64::from_le_bytes(reader.array()?));
        return Ok(WeightsHeader { variant, encoding: 1, games, ..WeightsHeader::default() });
    }
    let length = reader.size()?;
    serde_urlencoded::from_bytes(reader.bytes(length)?)
        .map_err(|_| WeightsError::Damaged("its header cannot be read"))
}

fn read_network(
    version: u32,
    reader: &mut Reader,
    interface: Interface,
) -> Result<Network, WeightsError> {
    let layout = Layout {
        inputs: reader.size()?,
        width: reader.size()?,
        heads: if version == 1 { 1 } else { reader.size()? },
        head_width: reader.size()?,
        outputs: reader.size()?,
    };
    reader.layers(layout, interface)
}

/// The smallest network of `interface`, for one that an earlier version lacks.
fn untaught(Interface { inputs, outputs, .. }: Interface) -> Network {
    Network::zeroed(Layout { inputs, width: INTS, heads: 1, head_width: FLOATS, outputs })
}

/// A file's contents. Inputs that a network has beyond its interface are left out.
pub fn write(header: &WeightsHeader, networks: ByNetwork<(&Network, Interface)>) -> Vec<u8> {
    let header = serde_urlencoded::to_string(header).expect("every field is text or a number");
    let mut body = Vec::new();
    write_sizes(&[header.len()], &mut body);
    body.extend(header.bytes());
    for (network, Interface { inputs, .. }) in networks.into_array() {
        let Layout { width, heads, head_width, outputs, .. } = network.layout;
        write_sizes(&[inputs, width, heads, head_width, outputs], &mut body);
        write_layers(network, inputs, &mut body);
    }
    [&MAGIC[..], &VERSION.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}

/// Whether networks of these sizes fit in a file, whatever they learn.
#[cfg(feature = "train")]
pub fn has_room_for(networks: &ByNetwork<Network>) -> bool {
    const HEADERS: usize = 256;
    let bytes: usize = networks.as_ref().map(layers::most_bytes).into_array().iter().sum();
    (HEADERS + bytes) as u64 <= MAX_FILE_SIZE
}

/// A network that is built in by itself, so that its file needs no header.
pub fn read_alone(bytes: &[u8], layout: Layout) -> Result<Network, WeightsError> {
    let interface = Interface { inputs: layout.inputs, outputs: layout.outputs, situations: 1 };
    Reader { rest: bytes }.layers(layout, interface)
}

#[cfg(feature = "train")]
pub fn write_alone(network: &Network) -> Vec<u8> {
    let mut bytes = Vec::new();
    write_layers(network, network.layout.inputs, &mut bytes);
    bytes
}
