#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| make24::internals::fuzz_code(bytes));
