#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(qipai_fuzz::cards::read(bytes)));
