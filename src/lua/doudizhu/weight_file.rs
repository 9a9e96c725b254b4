//! The option `weights`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use mlua::{Lua, Result};

use crate::doudizhu::encoding::Weights;
use crate::doudizhu::rules::Variant;
use crate::lua::arg::Arg;
use crate::lua::life_cycle::charge_collector;

/// The longest path, in bytes.
const MAX_PATH: usize = 4096;

/// A server's own weights, with what a worker of the pool needs to find the same ones.
pub struct WeightFile {
    pub weights: Arc<Weights>,
    pub path: String,
    pub checksum: u32,
}

impl WeightFile {
    /// The file that `arg` names, which must be for the variant `wanted`.
    pub fn read(lua: &Lua, arg: &Arg, wanted: Variant) -> Result<Self> {
        let path = arg.text(MAX_PATH)?.to_owned();
        let weights = Weights::open(Path::new(&path)).map_err(|error| arg.fail(error))?;
        let checksum = checksum_in_header(&path).map_err(|error| arg.fail(error))?;
        let found = weights.variant();
        if found != wanted {
            return Err(arg.fail(format_args!("the file is for the variant {found}, not {wanted}")));
        }
        if Arc::strong_count(&weights) == 1 {
            charge_collector(lua, Weights::MAX_FILE_SIZE as usize);
        }
        Ok(Self { weights, path, checksum })
    }
}

fn checksum_in_header(path: &str) -> io::Result<u32> {
    let mut header = [0; 16];
    File::open(path)?.read_exact(&mut header)?;
    let [.., a, b, c, d] = header;
    Ok(u32::from_le_bytes([a, b, c, d]))
}
