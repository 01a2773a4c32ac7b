#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| ricochet_fuzz::check(serde_json::from_str(text)));
