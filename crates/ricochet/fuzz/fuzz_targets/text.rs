#![no_main]

use ricochet::{Board, Pasted, Room, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for (tilt, paint) in [(false, false), (true, false), (false, true)] {
        let rules = Rules::default().with_tilt(tilt).with_paint(paint);
        ricochet_fuzz::check(Board::from_text(text, rules.clone()));
        if let Ok(room) = Room::from_pasted(text, rules.clone()) {
            ricochet_fuzz::check_room(room.into_board());
        }
        let pasted = Board::from_pasted(text, rules);
        let span = pasted.as_ref().err().and_then(|error| error.span());
        assert!(span.is_none_or(|span| text.get(span).is_some()));
        ricochet_fuzz::check(pasted.map(Pasted::into_board));
    }
});
