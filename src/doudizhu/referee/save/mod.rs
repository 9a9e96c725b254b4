//! Saved games: the setup, the deal and the actions as one line of ASCII, replayed on loading.
//! `docs/replays.md` describes the format.

mod cards;
mod error;
mod v1;
mod v2;
mod v3;

use crc::{CRC_32_ISO_HDLC, Crc};
pub use error::LoadError;

use super::Game;

const MAGIC: &str = "ddz";

impl Game {
    /// No saved game has more bytes.
    pub const MAX_SAVED: usize = 4096;

    /// The whole game, hidden cards included, as printable ASCII without spaces or quotes.
    ///
    /// ```
    /// use qipai::doudizhu::referee::{Deal, Game, Setup, Shuffle};
    ///
    /// let game = Game::new(Setup::default(), Deal::seeded(7, Shuffle::Fair));
    /// assert_eq!(Game::load(&game.save()), Ok(game));
    /// ```
    pub fn save(&self) -> String {
        let (additions, fields) = (v3::write_additions(self), v2::write(self));
        let body = match additions.is_empty() {
            true => format!("{MAGIC}2:{fields}"),
            false => format!("{MAGIC}3:{additions}:{fields}"),
        };
        format!("{body}:{}", checksum(&body))
    }

    /// The game that [`Game::save`] wrote, in any release. White space around it is ignored.
    pub fn load(saved: &str) -> Result<Self, LoadError> {
        if saved.len() > Self::MAX_SAVED {
            return Err(LoadError::Foreign);
        }
        let saved = saved.trim_ascii();
        let read = match version(saved).ok_or(LoadError::Foreign)? {
            1 => v1::read,
            2 => v2::read,
            3 => v3::read,
            other => return Err(LoadError::Version(other)),
        };
        let (body, stated) = saved.rsplit_once(':').ok_or(LoadError::Checksum)?;
        if stated != checksum(body) {
            return Err(LoadError::Checksum);
        }
        read(&body.split(':').skip(1).collect::<Vec<_>>())
    }
}

fn version(saved: &str) -> Option<u32> {
    let (digits, _) = saved.strip_prefix(MAGIC)?.split_once(':')?;
    digits.parse().ok()
}

fn checksum(body: &str) -> String {
    // The tables of crc32fast would be a twentieth of a client's download.
    static CRC32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    format!("{:08x}", CRC32.checksum(body.as_bytes()))
}
