//! Rectangles that are well formed and still may not be the board that was meant.

use crate::chars::{before, is_space, last_line, offset, trim};
use crate::escape::quoted;
use crate::labels::is_no_value;
use crate::reader::{Draft, Reader};
use crate::row::{Row, Split, cells_of};
use crate::{Alphabet, Error, ErrorKind};

/// Signs are looked for among this many cells, which is all of any board that a person typed.
const SAMPLE: usize = 1 << 16;

pub(crate) fn check<'a>(reader: &mut Reader<'a>, draft: &Draft<'a>) -> Result<(), Error> {
    check_row_indexes(reader, &draft.rows)?;
    if draft.header.is_none_or(|header| header.sides().is_none()) {
        check_spacing(reader, &draft.rows)?;
    }
    if reader.alphabet.is_open() {
        note_stray_signs(reader, &draft.rows);
    }
    note_blank_cells(reader, &draft.rows);
    Ok(())
}

/// `b[0] = …` and `b[2] = …` are not two neighbouring rows.
fn check_row_indexes(reader: &Reader<'_>, rows: &[Row<'_>]) -> Result<(), Error> {
    let index = |row: &Row<'_>| {
        let (code, _) = last_line(before(reader.text, row.text)).rsplit_once(']')?;
        code.rsplit_once('[')?.1.parse::<u32>().ok()
    };
    let Some(indexes) = rows.iter().map(index).collect::<Option<Vec<_>>>() else {
        return Ok(());
    };
    // One number on every row is a bound, as in `int row[4]`.
    let is_bound = indexes.iter().all(|&index| index == indexes[0]);
    let skips = |pair: &[u32]| pair[1].checked_sub(pair[0]) != Some(1);
    match indexes.windows(2).position(skips) {
        Some(at) if !is_bound => {
            let above = indexes[at];
            let found = indexes[at + 1];
            let message =
                format!("row [{found}] follows row [{above}]; expected every row, in order");
            Err(reader.error(ErrorKind::Ambiguous, rows[at + 1].text, message))
        }
        _ => Ok(()),
    }
}

/// Single characters with uneven gaps, on a board with no empty cell, are probably drawn with
/// spaces for the empty cells.
fn check_spacing(reader: &Reader<'_>, rows: &[Row<'_>]) -> Result<(), Error> {
    let is_filled = |cell: &str| cell.len() == 1 && !reader.alphabet.is_empty_symbol(cell);
    if rows[0].split != Split::Spaced || !cells_of(rows).all(is_filled) {
        return Ok(());
    }
    let places = |row: &Row<'_>| {
        let cells = &row.text[offset(row.text, row.first())..];
        Vec::from_iter(trim(cells).chars().map(is_space))
    };
    let first = places(&rows[0]);
    match rows.iter().find(|row| places(row) != first) {
        Some(row) => {
            let message = "the uneven spaces in these rows could be empty cells; \
                write those with a symbol, or space the cells evenly";
            Err(reader.error(ErrorKind::Ambiguous, row.text, message))
        }
        None => Ok(()),
    }
}

/// A table that writes its empty cells may leave blank those that are no part of the board.
fn note_blank_cells<'a>(reader: &mut Reader<'a>, rows: &[Row<'a>]) {
    let alphabet = reader.alphabet;
    let cells = || cells_of(rows).take(SAMPLE);
    let is_written = |cell: &&str| !cell.is_empty() && alphabet.is_empty_symbol(cell);
    if let Some(blank) = cells().position(str::is_empty)
        && let Some(written) = cells().find(is_written)
    {
        let message = format!(
            "read a blank cell as {}; if it is off the board, write an obstacle there",
            quoted(written)
        );
        reader.assume(rows[blank / rows[0].width()].text, &message);
    }
}

/// One or two signs among letters or numbers may be meant as empty cells, separators or margins.
fn note_stray_signs<'a>(reader: &mut Reader<'a>, rows: &[Row<'a>]) {
    let alphabet = reader.alphabet;
    let mut signs = Vec::new();
    let mut has_names = false;
    for cell in cells_of(rows).take(SAMPLE) {
        if !is_sign(&alphabet, alphabet.symbol(cell)) {
            has_names = has_names || cell.starts_with(char::is_alphanumeric);
        } else if !signs.contains(&cell) {
            signs.push(cell);
        }
    }
    if has_names && signs.len() <= 2 {
        for sign in signs {
            let message = format!(
                "read {} as a symbol like any other, not as an empty cell or a margin",
                quoted(sign)
            );
            reader.assume(sign, &message);
        }
    }
}

fn is_sign(alphabet: &Alphabet<'_>, symbol: &str) -> bool {
    match symbol.as_bytes() {
        &[byte] => byte.is_ascii_punctuation() && !alphabet.lists(byte.into()),
        _ => {
            let is_mark = matches!(symbol, "·" | "•" | "∙" | "□" | "–" | "—" | "¶" | "↵");
            is_mark && !symbol.chars().any(|c| alphabet.lists(c))
                || is_no_value(symbol)
                || symbol == "NA"
        }
    }
}
