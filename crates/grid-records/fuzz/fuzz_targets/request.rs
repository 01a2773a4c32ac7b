//! Any text as a request for either puzzle. A first line that has `=` in it is `--symbols`.
#![no_main]

use grid_records::{Error, Options, Request, slides, tiles};
use sacheon::Board;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut options = Options::default();
    let parts = text.split_once('\n').filter(|(line, _)| line.contains('='));
    options.symbols = parts.map(|(line, _)| line.into());
    let text = parts.map_or(text, |(_, rest)| rest);

    ricochet_fuzz::check(checked(text, slides::read(text, &options)));
    if let Ok(board) = checked(text, tiles::read(text, &options)) {
        let record = serde_json::to_string(&board).unwrap();
        assert_eq!(serde_json::from_str::<Board>(&record).unwrap(), board);
        let pasted = Board::from_pasted(&board.to_string(), board.rules().clone());
        assert_eq!(pasted.unwrap().board(), &board);
    }
});

/// Notes and errors are safe to print, and a place is in the text.
fn checked<B>(text: &str, read: Result<Request<B>, Error>) -> Result<B, Error> {
    let lines = match &read {
        Ok(request) => request.notes.clone(),
        Err(error) => vec![error.to_string()],
    };
    assert!(!lines.concat().contains(char::is_control));
    let place = read.as_ref().err().and_then(Error::place);
    assert!(place.is_none_or(|place| text.get(place.span.clone()).is_some()));
    read.map(|request| request.board)
}
