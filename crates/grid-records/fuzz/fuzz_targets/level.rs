//! Any text as a level file in each form. Once blessed, every level that was checked holds.
//! A typed level with an expected result is the board that `solve` reads.
#![no_main]

use grid_records::level::{Board, Form, Level, Mismatch, Puzzle, bless};
use grid_records::{Options, slides, tiles};
use sacheon::Budget;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for form in [Form::Typed, Form::Record, Form::Lines] {
        let (readable, before) = mismatches(form, text);
        let (still_readable, after) = mismatches(form, &bless(text, &before));
        assert_eq!((still_readable, after), (readable, Vec::new()));
    }
    if let Ok(level) = Level::from_typed(text)
        && level.expected != Default::default()
    {
        let options = Options::default();
        match level.board {
            Board::Tiles(board) => assert_eq!(tiles::read(text, &options).unwrap().board, board),
            Board::Slides(board) => assert_eq!(slides::read(text, &options).unwrap().board, board),
        }
    }
});

/// With the number of levels that can be read.
fn mismatches(form: Form, text: &str) -> (usize, Vec<Mismatch>) {
    let (mut readable, mut all) = (0, Vec::new());
    for entry in form.entries(text, Puzzle::Slides) {
        readable += usize::from(entry.level().is_ok());
        match entry.check(&mut Budget::new().with_work_limit(20_000)) {
            Ok(checked) => all.extend(
                checked
                    .mismatches
                    .into_iter()
                    .filter(Mismatch::can_be_blessed),
            ),
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control));
                assert!(
                    error
                        .place()
                        .is_none_or(|it| text.get(it.span.clone()).is_some())
                );
            }
        }
    }
    (readable, all)
}
