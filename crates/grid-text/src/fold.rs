//! A board of one row or one column may be a whole board folded into it: `DBA C*A CDB`.

use grid_core::Size;

use crate::chars::{has_word, head, is_integer, is_one_symbol, is_punctuation, trim};
use crate::header::Header;
use crate::reader::{Draft, Reader};
use crate::row::{MAX_COUNT, Row, Split};
use crate::{Error, ErrorKind};

pub(crate) fn unfold<'a>(reader: &mut Reader<'a>, draft: &mut Draft<'a>) -> Result<(), Error> {
    let Some(&first) = draft.rows.first() else {
        return Ok(());
    };
    let is_line = draft.rows.len() == 1;
    if is_line && let Some(rows) = draft.header.and_then(|header| cut_to_size(first, header)) {
        reader.assume(
            first.text,
            "cut the cells into rows, taking the size as rows, then columns",
        );
        draft.rows = rows;
        return Ok(());
    }
    if first.split == Split::Packed
        || !is_line && draft.rows.iter().any(|row| row.cells().nth(1).is_some())
    {
        return Ok(());
    }
    let mut pieces: Vec<_> = crate::row::cells_of(&draft.rows).take(MAX_COUNT).collect();
    if is_line && draft.header.is_none() {
        draft.header = take_inline_header(reader, &mut pieces);
    }
    if pieces.last().is_some_and(|last| last.is_empty()) {
        pieces.pop();
    }
    if are_rows(reader, draft, &pieces)? {
        draft.rows = Row::from_strings(&pieces);
    } else if is_line && pieces.len() > 1 && matches!(first.split, Split::Items { .. }) {
        reader.assume(first.text, "read the flat list as one row");
    }
    Ok(())
}

/// All the cells in one run, after a size that says where the rows end.
fn cut_to_size<'a>(run: Row<'a>, header: Header<'a>) -> Option<Vec<Row<'a>>> {
    let (rows, cols) = header
        .sides()
        .filter(|&(rows, cols)| rows > 1 && cols > 1)?;
    let area = Size::new(rows, cols).ok()?.area();
    // A cut could fall among the three dots of an ellipsis.
    if run.cells().take(area + 1).count() != area || run.text.contains('…') {
        return None;
    }
    let mut cells = run.cells();
    let next_row = |_| {
        let start = cells.rest;
        cells.nth(cols - 1);
        Row::new(&start[..start.len() - cells.rest.len()], run.split).cropped(0, cols)
    };
    Some((0..rows).map(next_row).collect())
}

/// The size in `2 3 AB. .BA`, which may end with its answer.
fn take_inline_header<'a>(
    reader: &mut Reader<'a>,
    pieces: &mut Vec<&'a str>,
) -> Option<Header<'a>> {
    let [first, second, row, ..] = pieces[..] else {
        return None;
    };
    let text = crate::chars::through(reader.text, first, second);
    let header = Header::pair(text, first.parse().ok()?, second.parse().ok()?);
    if is_integer(row) || is_one_symbol(row) || reader.alphabet.is_open() && has_word(row) {
        return None;
    }
    pieces.drain(..2);
    let width = packed_width(row);
    if let [.., answer] = pieces[..]
        && !header.fits(pieces.len(), width)
        && header.fits(pieces.len() - 1, width)
        && !answer.contains(|c| reader.alphabet.is_scenery(c))
    {
        reader.skip(answer);
        pieces.pop();
    }
    Some(header)
}

fn packed_width(text: &str) -> usize {
    Row::new(text, Split::Packed).width()
}

/// Whether each piece is a row, and not a cell.
fn are_rows<'a>(
    reader: &mut Reader<'a>,
    draft: &Draft<'a>,
    pieces: &[&'a str],
) -> Result<bool, Error> {
    let alphabet = reader.alphabet;
    let Some(&first) = pieces.first() else {
        return Ok(false);
    };
    let width = packed_width(first);
    if let Some(header) = draft.header {
        if width > 1 && header.fits(pieces.len(), width) {
            return Ok(true);
        }
        if header.fits(draft.rows.len(), draft.rows[0].width()) {
            return Ok(false);
        }
    }
    let long = pieces
        .iter()
        .filter(|piece| !is_one_symbol(alphabet.symbol(piece)) || alphabet.is_run_of_cells(piece));
    if !alphabet.is_open() {
        return Ok(
            long.count() * 2 > pieces.len() || pieces.iter().all(|piece| packed_width(piece) > 1)
        );
    }
    let has_cells = |piece: &&str| {
        let is_split = head(piece).contains(is_punctuation) && !has_word(piece);
        is_split || alphabet.is_run_of_cells(piece)
    };
    if pieces.iter().any(has_cells) {
        return Ok(true);
    }
    let are_numbers = pieces.iter().all(|piece| is_integer(piece));
    let are_listed = matches!(draft.rows[0].split, Split::Items { .. });
    if width < 2
        || pieces
            .iter()
            .any(|piece| packed_width(piece) != width || *piece == "-1")
        || are_numbers && are_listed
    {
        return Ok(false);
    }

    let text = trim(draft.rows[0].text);
    if pieces.len() == 1 || !alphabet.is_whole(pieces.iter().copied()) {
        if pieces.len() > 1 {
            reader.assume(text, "read each word as a row");
        }
        return Ok(true);
    }
    let are_names = |piece: &&str| {
        has_word(piece)
            || piece.contains(char::is_numeric)
                && !piece.starts_with('0')
                && (width == 2 || !are_numbers)
    };
    if pieces.iter().all(are_names) {
        reader.assume(text, "read each word as one cell");
        return Ok(false);
    }
    let message = "each word here could be a row or one cell; \
        put each row on its own line, or state the size above the board";
    Err(reader.error(ErrorKind::Ambiguous, text, message))
}
