//! The option `weights`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use crate::binding::arg::Arg;
use crate::binding::error::Result;
use crate::binding::host::{Bytes, HostValue, Value};
use crate::doudizhu::encoding::Weights;
use crate::doudizhu::rules::Variant;

/// What a build with the rules alone says to anything that needs a robot.
pub const NO_ROBOTS: &str = "this build has only the rules: load robots.wasm for the robots";
/// The longest path, in bytes.
const MAX_PATH: usize = 4096;

/// A script's own weights.
pub struct WeightFile {
    pub weights: Arc<Weights>,
    /// `None` if it gave the file's contents.
    #[cfg_attr(feature = "javascript", expect(dead_code, reason = "only Lua's pool asks"))]
    pub source: Option<Source>,
}

/// What a worker of the pool needs to find the same weights.
#[cfg_attr(feature = "javascript", expect(dead_code, reason = "only Lua's pool asks"))]
pub struct Source {
    pub path: String,
    pub checksum: u32,
}

impl WeightFile {
    /// The file that `arg` holds or names, which must be for the variant `wanted`.
    pub fn read(arg: &Arg, wanted: Variant) -> Result<Self> {
        if cfg!(feature = "no_robots") {
            return Err(arg.fail(NO_ROBOTS));
        }
        // A client's files often lie inside its package, where no path reaches them.
        let is_contents = |bytes: &Bytes| {
            !Value::HAS_FILES || cfg!(feature = "no_weights") && bytes.starts_with(Weights::MAGIC)
        };
        let file = match arg.value().binary().filter(is_contents) {
            Some(bytes) => {
                let weights = Weights::share(&bytes).map_err(|error| arg.fail(error))?;
                Self { weights, source: None }
            }
            None if Value::HAS_FILES => Self::open(arg)?,
            None => return Err(arg.expected("the bytes of a weight file")),
        };
        let found = file.weights.variant();
        if found != wanted {
            return Err(arg.fail(format_args!("the file is for the variant {found}, not {wanted}")));
        }
        Ok(file)
    }

    fn open(arg: &Arg) -> Result<Self> {
        let path = arg.text(MAX_PATH)?;
        let weights = Weights::open(Path::new(&path)).map_err(|error| arg.fail(error))?;
        let checksum = checksum_in_header(&path).map_err(|error| arg.fail(error))?;
        Ok(Self { weights, source: Some(Source { path, checksum }) })
    }
}

fn checksum_in_header(path: &str) -> io::Result<u32> {
    let mut header = [0; 16];
    File::open(path)?.read_exact(&mut header)?;
    let [.., a, b, c, d] = header;
    Ok(u32::from_le_bytes([a, b, c, d]))
}
