//! Crops what tables and spreadsheets add round the cells: a frame, blank padding, headings, row
//! numbers, and a size in the first row.

use std::collections::BTreeSet;

use crate::chars::{before, has_word, is_bar, is_integer, is_one_symbol, last_line, trim};
use crate::header::Header;
use crate::reader::{Draft, Reader};
use crate::row::{MAX_COUNT, Row, Split, cells_of};
use crate::{Error, ErrorKind};

/// With no more rows and columns than this in all, cells may count up by chance.
const SMALL_TABLE: usize = 6;

pub(crate) fn crop<'a>(reader: &mut Reader<'a>, draft: &mut Draft<'a>) -> Result<(), Error> {
    let Some(first) = draft.rows.first() else {
        return Ok(());
    };
    if matches!(first.split, Split::Items { .. }) {
        return Ok(());
    }
    let has_bars = matches!(first.split, Split::Delimited(bar) if is_bar(bar));
    crop_headings(reader, draft);
    if has_bars {
        crop_frame(draft);
    }
    crop_size(reader, draft)?;
    let fits = |header: Header<'_>| {
        header.sides().is_some() && header.fits(draft.rows.len(), draft.rows[0].width())
    };
    if draft.header.is_some_and(fits) {
        return Ok(());
    }
    crop_numbering(reader, draft)?;
    if matches!(draft.rows[0].split, Split::Delimited(_)) {
        crop_padding(reader, draft)?;
    }
    Ok(())
}

fn is_blank(row: Row<'_>) -> bool {
    row.cells().all(str::is_empty)
}

fn crop_frame(draft: &mut Draft<'_>) {
    let is_framed = |row: &Row<'_>| {
        trim(row.text)
            .strip_prefix(is_bar)
            .is_some_and(|rest| rest.ends_with(is_bar))
    };
    if draft.rows.iter().all(is_framed) {
        for row in &mut draft.rows {
            let inside = trim(row.text)
                .strip_prefix(is_bar)
                .and_then(|rest| rest.strip_suffix(is_bar));
            *row = Row::new(inside.unwrap_or(row.text), row.split);
        }
    }
}

/// A first or last row of words that the board uses nowhere else, and without which it is whole:
/// column names, or a title that happens to have the shape of a row.
fn crop_headings<'a>(reader: &mut Reader<'a>, draft: &mut Draft<'a>) {
    if draft.has_heading && draft.rows.len() > 1 && is_blank(draft.rows[0]) {
        let heading = draft.rows.remove(0);
        reader.skip_as(heading.text, "skipped the blank heading of the table");
        draft.has_heading = false;
    }
    for at_top in [true, false] {
        let ends = if at_top {
            draft.rows.split_first()
        } else {
            draft.rows.split_last()
        };
        let Some((&end, rest @ [_, ..])) = ends else {
            return;
        };
        let words: BTreeSet<_> = end
            .cells()
            .take(MAX_COUNT)
            .filter(|cell| !cell.is_empty())
            .collect();
        let is_name = |word: &&&str| {
            has_word(word)
                || word.starts_with(char::is_alphabetic) && word.ends_with(char::is_numeric)
        };
        let names = words.iter().filter(is_name).count();
        let is_alone =
            words.len() == 1 && (end.split == Split::Spaced || !words.contains(end.first()));
        if names * 2 > words.len()
            && !is_alone
            && (names > 1 || words.iter().all(|word| has_word(word)))
            && !cells_of(rest).any(|cell| words.contains(cell))
            && (reader.is_whole(rest) || end.first().is_empty())
            && !reader.is_whole(&draft.rows)
        {
            reader.skip(end.text);
            draft.rows.remove(if at_top { 0 } else { rest.len() });
            draft.has_heading &= !at_top;
        }
    }
}

/// `3 2` above two columns has the shape of a row, and so has `3,4,,` from a spreadsheet.
fn crop_size<'a>(reader: &mut Reader<'a>, draft: &mut Draft<'a>) -> Result<(), Error> {
    let Some((&first, rest @ [second, ..])) = draft.rows.split_first() else {
        return Ok(());
    };
    let mut cells = first.cells();
    let is_pair = cells
        .by_ref()
        .take(2)
        .filter(|cell| is_integer(cell))
        .count()
        == 2
        && cells.all(str::is_empty);
    let header =
        Header::line(trim(first.text)).filter(|header| is_pair && header.sides().is_some());
    let (Some(header), None) = (header, draft.header) else {
        return Ok(());
    };

    let stands_out = reader.alphabet.is_open() && !has_numbers(rest);
    if !stands_out {
        if !header.fits(rest.len(), second.width()) || !reader.is_whole(rest) {
            return Ok(());
        }
        if reader.is_whole(&draft.rows) {
            let message = "this could be the size or the first row; \
                write the size as in `2x2`, or put the board's own size above this row";
            return Err(reader.error(ErrorKind::Ambiguous, header.text, message));
        }
    }
    reader.skip_as(header.text, "read this line as the size, not as a row");
    draft.header = Some(header);
    draft.rows.remove(0);
    Ok(())
}

fn has_numbers(rows: &[Row<'_>]) -> bool {
    cells_of(rows).any(|cell| cell != "0" && is_integer(cell))
}

/// Whether `cells` count up from 0, 1 or A, as the rulers of a spreadsheet do.
pub(crate) fn counts_up<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let value = |cell: &str| match cell.as_bytes() {
        letters @ ([b'A'..=b'Z' | b'a'..=b'z']
        | [b'A'..=b'Z', b'A'..=b'Z']
        | [b'A'..=b'Z', b'A'..=b'Z', b'A'..=b'Z']) => Some((
            true,
            letters.iter().fold(0, |sum, letter| {
                sum * 26 + usize::from(letter.to_ascii_uppercase() - b'A' + 1)
            }),
        )),
        _ => Some((false, cell.trim_matches('*').parse().ok()?)),
    };
    let mut values = cells.take(MAX_COUNT).map(value);
    let Some(Some((are_letters, start @ 0..=1))) = values.next() else {
        return false;
    };
    values
        .zip(start + 1..)
        .all(|(value, expected)| value == Some((are_letters, expected)))
}

/// Column numbers, row numbers and list bullets. Any of them could be cells, so they go only if
/// the board is whole without them.
fn crop_numbering<'a>(reader: &mut Reader<'a>, draft: &mut Draft<'a>) -> Result<(), Error> {
    let rows = &draft.rows;
    let top = rows[0];
    let body = &rows[1..];
    let width = top.width();
    let is_packed = top.split == Split::Packed;
    let without_left = |rows: &[Row<'a>]| -> Vec<_> {
        rows.iter().map(|row| row.cropped(1, usize::MAX)).collect()
    };
    let is_numbered =
        |rows: &[Row<'a>]| !is_packed && width > 1 && counts_up(rows.iter().map(|row| row.first()));
    let is_whole = |rows: &[Row<'a>]| {
        let is_folded = rows
            .iter()
            .all(|row| row.cells().nth(1).is_none() && !is_one_symbol(row.first()));
        reader.is_whole(rows)
            || is_folded && reader.is_whole(&Row::from_strings(&cells_of(rows).collect::<Vec<_>>()))
    };
    let is_bulleted = || {
        matches!(top.first(), ">" | "-" | "--" | "%" | "•" | "+")
            && top.split == Split::Spaced
            && rows.iter().all(|row| row.first() == top.first())
            && !cells_of(&without_left(rows)).any(|cell| cell == top.first())
    };

    let has_corner = top.first().is_empty() || top.first() == "\\" || !is_one_symbol(top.first());
    let (cropped, what) = if has_corner && is_numbered(body) && counts_up(top.cells().skip(1)) {
        let cropped = without_left(body);
        if reader.is_whole(rows) && !draft.has_heading {
            if !is_whole(&cropped) {
                return Ok(());
            }
            if width + rows.len() <= SMALL_TABLE {
                let message = "the first row and column could be numbering or cells; state the size above the board";
                return Err(reader.error(ErrorKind::Ambiguous, top.text, message));
            }
        }
        (cropped, "skipped the row and column numbers")
    } else if draft.is_numbered || rows.len() > 1 && is_bulleted() {
        (
            without_left(rows),
            "skipped the mark at the start of each row",
        )
    } else {
        let is_table = matches!(top.split, Split::Delimited(_));
        let is_ruler = |first: &str, others: &[Row<'a>]| {
            is_table || is_integer(first) && (!is_packed || !has_numbers(others))
        };
        let mut options = Vec::new();
        if !body.is_empty()
            && (width > 2 || draft.has_heading)
            && counts_up(top.cells())
            && is_ruler(top.first(), body)
        {
            options.push((body.to_vec(), "skipped the column numbers"));
        }
        if rows.len() > 1 && is_integer(top.first()) && is_numbered(rows) {
            let cropped = without_left(rows);
            if rows.len() > 2 || !has_numbers(&cropped) {
                options.push((cropped, "skipped the row numbers"));
            }
        }
        match options.into_iter().find(|(cropped, _)| is_whole(cropped)) {
            Some(option) if !reader.is_whole(rows) => option,
            _ if draft.has_heading && width > 1 && counts_up(top.cells()) => {
                reader.assume(top.text, "read the heading of the table as its first row");
                return Ok(());
            }
            _ => return Ok(()),
        }
    };
    reader.skip_as(top.text, what);
    draft.rows = cropped;
    Ok(())
}

/// Wholly blank rows, and blank columns at the sides, are padding if the board writes its empty
/// cells with a symbol. If it leaves them blank, they are empty cells too.
fn crop_padding<'a>(reader: &mut Reader<'a>, draft: &mut Draft<'a>) -> Result<(), Error> {
    let rows = &draft.rows;
    let top = rows[0];
    let width = top.width();
    let is_open_at = |col: usize| {
        rows.iter()
            .all(|row| row.cells().nth(col).is_none_or(str::is_empty))
    };
    if !rows.iter().copied().any(is_blank) && !is_open_at(0) && !is_open_at(width.saturating_sub(1))
    {
        return Ok(());
    }

    let mut left = usize::MAX;
    let mut right = 0;
    let mut filled = 0;
    let mut writes_empty = false;
    let mut kept = Vec::new();
    for &row in rows {
        let filled_before = filled;
        for (col, cell) in row
            .cells()
            .take(MAX_COUNT)
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
        {
            left = left.min(col);
            right = right.max(col + 1);
            filled += 1;
            writes_empty = writes_empty
                || reader.alphabet.is_empty_symbol(cell)
                || reader.alphabet.is_run_of_cells(cell);
        }
        if filled > filled_before {
            kept.push(row);
        }
    }
    if kept.is_empty() || rows.len() == 1 && !is_one_symbol(top.first()) || right >= MAX_COUNT {
        return Ok(());
    }
    let is_solid = filled == kept.len() * (right - left);
    let is_stated = draft
        .header
        .is_some_and(|header| header.fits(kept.len(), right - left));
    if writes_empty || is_stated {
        if !is_solid && !is_stated {
            let message = "blank cells are mixed with written empty ones, so the blank rows or columns \
                could be padding or part of the board; fill them in or remove them";
            return Err(reader.error(ErrorKind::Ambiguous, top.text, message));
        }
        reader.skip_as(
            top.text,
            "skipped the blank rows and columns round the cells",
        );
        draft.rows = kept
            .iter()
            .map(|row| row.cropped(left, right - left))
            .collect();
    } else if is_solid && left == 0 && right + 1 == width && kept.len() == rows.len() {
        let message = "every row ends with a separator, which could be a column of empty cells; \
            remove it or write the cells out";
        return Err(reader.error(ErrorKind::Ambiguous, top.text, message));
    } else if is_blank(top) && follows_title(reader, top) {
        let message = "this blank row could be a gap under the title or a row of empty cells; \
            remove it, or state the size above the board";
        return Err(reader.error(ErrorKind::Ambiguous, top.text, message));
    } else {
        reader.assume(top.text, "read the blank rows and columns as empty cells");
    }
    Ok(())
}

/// Whether the line above `row` has words and is a row of the same spreadsheet.
fn follows_title(reader: &Reader<'_>, row: Row<'_>) -> bool {
    let above = last_line(before(reader.text, row.text).trim_end_matches(['\r', '\n']));
    has_word(above) && matches!(row.split, Split::Delimited(mark) if above.contains(mark))
}
