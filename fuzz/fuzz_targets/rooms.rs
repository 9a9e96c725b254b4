#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|bytes: &[u8]| -> Corpus {
    qipai_fuzz::rooms::play(bytes).map_or(Corpus::Reject, |_| Corpus::Keep)
});
