//! Any bytes give a rectangle or an error, and every span lies in the text.
#![no_main]

use grid_text::{Alphabet, decode, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let alphabets = [
        Alphabet::closed(".", "D#GR12345678"),
        Alphabet::open(".0", "*#"),
        // An arbitrary test, so that both sides of every doubt are reached.
        Alphabet::open("·", "■").whole_when(|cells| cells.map(str::len).sum::<usize>() % 2 == 0),
    ];
    for alphabet in alphabets {
        match read(&text, alphabet) {
            Ok(grid) => {
                let size = grid.size();
                assert_eq!(grid.rows().len(), size.rows());
                assert!(grid.rows().all(|row| row.count() == size.cols()));
                let cells = size.cells().take(64).map(|cell| grid.span(cell).unwrap());
                let notes = grid.notes().iter().map(|note| note.span());
                assert!(cells.chain(notes).all(|span| text.get(span).is_some()));
            }
            Err(error) => {
                assert!(error.span().is_none_or(|span| text.get(span).is_some()));
                assert!(!error.to_string().contains(char::is_control));
            }
        }
    }
});
