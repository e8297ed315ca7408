#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| make24::internals::fuzz_hands(file));
