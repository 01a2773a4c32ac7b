#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    ricochet_fuzz::check(serde_json::from_str(text).map_err(|_| "no board"));
    if let Ok(room) = ricochet::Room::from_record(&mut serde_json::Deserializer::from_str(text)) {
        ricochet_fuzz::check_room(room);
    }
});
