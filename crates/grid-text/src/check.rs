//! Checks that the rows are a rectangle of known symbols, of the stated size.

use grid_core::{Coord, Size, SizeError};

use crate::chars::{is_one_symbol, trim};
use crate::error::counted;
use crate::escape::quoted;
use crate::header::Header;
use crate::reader::{Draft, Reader};
use crate::row::{MAX_COUNT, Row, commonest};
use crate::{Error, ErrorKind};

pub(crate) fn check<'a>(reader: &mut Reader<'a>, draft: &Draft<'a>) -> Result<Size, Error> {
    if let Some(extra) = draft.rows.get(Size::MAX_SIDE) {
        return Err(reader.over_limit(extra.first(), SizeError::TooManyRows));
    }
    let mut widths = Vec::with_capacity(draft.rows.len());
    let mut unknown = None;
    for (index, &row) in draft.rows.iter().enumerate() {
        let mut width = 0;
        for cell in row.cells().take(MAX_COUNT) {
            if width == Size::MAX_SIDE {
                return Err(reader.over_limit(cell, SizeError::TooManyCols));
            }
            if unknown.is_none() && !reader.alphabet.allows(reader.alphabet.symbol(cell)) {
                unknown = Some((Coord::new(index as i32, width as i32), cell));
            }
            width += 1;
        }
        widths.push(width);
    }

    let stated = draft
        .header
        .and_then(|header| header.other_side(widths.len()));
    let width = stated
        .filter(|width| widths.contains(width))
        .or(commonest(&widths))
        .unwrap_or(0);
    let uneven = widths.iter().position(|&other| other != width);
    if let Some((at, cell)) = unknown
        // A row that is split in another way than the rest is better described by its length.
        && (uneven != Some(at.row as usize) || is_one_symbol(cell))
    {
        return Err(unknown_symbol(reader, at, cell));
    }
    if let Some(index) = uneven {
        return Err(ragged(reader, draft.rows[index], index, width));
    }
    let size = Size::new(widths.len(), width).map_err(|_| no_board())?;
    if let Some(header) = draft.header {
        check_header(reader, header, size)?;
    }
    Ok(size)
}

pub(crate) fn no_board() -> Error {
    Error::new(
        ErrorKind::NoBoard,
        None,
        "no board in the text; expected rows of cells, one row a line",
    )
}

fn ragged(reader: &Reader<'_>, row: Row<'_>, index: usize, width: usize) -> Error {
    let found = counted(row.width(), "cell");
    let message = format!(
        "row {} has {found}; expected {width} like the other rows",
        index + 1
    );
    reader.error(ErrorKind::Ragged, trim(row.text), message)
}

fn unknown_symbol(reader: &Reader<'_>, at: Coord, cell: &str) -> Error {
    let alphabet = &reader.alphabet;
    let expected = if !alphabet.is_open() {
        format!("one of {}", alphabet.listing())
    } else if alphabet.is_run_of_cells(cell) {
        "one cell, and this looks like several".into()
    } else {
        "a character, word or number; spaces, quotes, brackets and , ; | / are punctuation".into()
    };
    let message = format!("unexpected {} at {at}; expected {expected}", quoted(cell));
    reader.error(ErrorKind::UnknownSymbol, cell, message)
}

fn check_header(reader: &mut Reader<'_>, header: Header<'_>, size: Size) -> Result<(), Error> {
    if !header.fits(size.rows(), size.cols()) {
        let stated = quoted(header.text);
        let message = format!("the size {stated} fits neither way round: the board has {size}");
        return Err(reader.error(ErrorKind::SizeMismatch, header.text, message));
    }
    if header.first != size.rows() {
        reader.assume(header.text, "read the size as width, then height");
    }
    Ok(())
}
