#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| make24::internals::fuzz_answer(text));
