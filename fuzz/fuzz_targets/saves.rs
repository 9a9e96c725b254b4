//! Loading never panics, and whatever loads is a sound game. From the project's root:
//! `mkdir -p fuzz/corpus/saves && cp tests/data/saved-game-* fuzz/corpus/saves`, and then
//! `cargo fuzz run -s none saves`.
#![no_main]

use qipai::doudizhu::referee::Game;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    for saved in [&*text, &with_checksum_repaired(&text)] {
        if let Ok(game) = Game::load(saved) {
            qipai_fuzz::check(&game);
        }
    }
});

/// Otherwise nearly every input would be refused before its fields were read.
fn with_checksum_repaired(saved: &str) -> String {
    let body = saved.rsplit_once(':').map_or(saved, |(body, _)| body);
    format!("{body}:{:08x}", crc32fast::hash(body.as_bytes()))
}
