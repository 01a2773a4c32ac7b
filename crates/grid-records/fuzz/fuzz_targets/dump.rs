//! Any bytes as a DriftingDroids dump: inflated, compressed, or as its text. A fuzzer would never
//! pass the checksums by itself.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use grid_records::{Options, slides};
use miniz_oxide::deflate::compress_to_vec_zlib;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let length = (bytes.len() as u32).to_be_bytes();
    let packed = [&length[..], &compress_to_vec_zlib(bytes, 0)].concat();
    let text = String::from_utf8_lossy(bytes).into();
    for data in [STANDARD.encode(packed), STANDARD.encode(bytes), text] {
        let checksum = crc32fast::hash(data.as_bytes());
        let dump = format!("!DriftingDroids_game!{checksum:08X}!{data}!");
        let options = Options::default();
        ricochet_fuzz::check(slides::read(&dump, &options).map(|request| request.board));
    }
});
