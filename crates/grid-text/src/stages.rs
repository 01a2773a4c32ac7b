//! The stages of a reading, in order.

use crate::note::Notes;
use crate::reader::Reader;
use crate::{Alphabet, Error, Grid, ambiguity, check, fold, lines, literal, table};

/// Finds the one board in `text`.
///
/// ```
/// use grid_text::{Alphabet, ErrorKind, read};
///
/// let alphabet = Alphabet::closed(".", "#RG");
/// assert_eq!(read("R,,#\n,G,", alphabet)?.size().cols(), 3);
///
/// let error = read("R.#\n.?.", alphabet).unwrap_err();
/// assert_eq!((error.kind(), error.span()), (ErrorKind::UnknownSymbol, Some(5..6)));
/// # Ok::<(), grid_text::Error>(())
/// ```
///
/// # Errors
///
/// If the text has no board, several, a damaged one, or one that can be read in two ways. See
/// [`ErrorKind`](crate::ErrorKind).
pub fn read<'a>(text: &'a str, alphabet: Alphabet<'a>) -> Result<Grid<'a>, Error> {
    Error::check_length(text.len())?;
    let mut reader = Reader {
        text,
        alphabet,
        notes: Notes::default(),
    };
    let mut draft = match literal::find(&mut reader)? {
        Some(draft) => draft,
        None => lines::find(&mut reader)?,
    };
    table::crop(&mut reader, &mut draft)?;
    fold::unfold(&mut reader, &mut draft)?;
    let size = check::check(&mut reader, &draft)?;
    ambiguity::check(&mut reader, &draft)?;
    let notes = reader.notes.finish(text);
    Ok(Grid {
        text,
        alphabet,
        size,
        rows: draft.rows,
        notes,
    })
}
