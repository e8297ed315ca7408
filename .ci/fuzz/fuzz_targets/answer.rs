#![no_main]

libfuzzer_sys::fuzz_target!(|input: (u8, u16, &str)| {
    let (rule_bits, cards, text) = input;
    make24::internals::fuzz_answer(rule_bits, cards, text);
});
