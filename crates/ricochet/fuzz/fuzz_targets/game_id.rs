#![no_main]

use ricochet::{Board, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for must_turn in [false, true] {
        let rules = Rules::default().with_must_turn(must_turn);
        ricochet_fuzz::check(Board::from_game_id(text, rules));
    }
});
