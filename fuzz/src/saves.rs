//! Loading never panics, and whatever loads is a sound game.

use qipai::doudizhu::referee::Game;

/// The games that load from `bytes`: as they are, and with a right checksum.
pub fn load(bytes: &[u8]) -> Vec<Game> {
    let text = String::from_utf8_lossy(bytes);
    let saves = [&*text, &with_checksum_repaired(&text)];
    let games = saves.into_iter().filter_map(|saved| Game::load(saved).ok());
    games.inspect(super::soundness::check).collect()
}

/// Otherwise nearly every input would be refused before its fields were read.
fn with_checksum_repaired(saved: &str) -> String {
    let body = saved.rsplit_once(':').map_or(saved, |(body, _)| body);
    format!("{body}:{:08x}", crc32fast::hash(body.as_bytes()))
}
