//! From a list to the rows that it holds.

use grid_core::SizeError;

use super::lists::{Flat, List};
use crate::chars::{after, before, is_one_symbol};
use crate::header::Header;
use crate::lexer::{Lexer, Token};
use crate::reader::Reader;
use crate::row::{MAX_COUNT, Row};
use crate::{Error, ErrorKind};

pub(super) fn rows<'a>(
    reader: &mut Reader<'a>,
    list: &List<'a>,
    header: Option<Header<'a>>,
) -> Result<Vec<Row<'a>>, Error> {
    let strings: Vec<_> = if !list.is_nested {
        let flat = &list.flats[0];
        let strings: Vec<_> = flat.items().cells().take(MAX_COUNT).collect();
        let are_cells = strings.iter().all(|item| is_one_symbol(item));
        let are_rows = strings
            .iter()
            .any(|item| reader.alphabet.is_run_of_cells(item));
        let is_column = header.and_then(Header::sides) == Some((strings.len(), 1));
        if !is_column && (are_cells || flat.strings == 0 && !are_rows) {
            let rows = break_up(reader, flat)?;
            let is_wide = header
                .and_then(Header::sides)
                .is_some_and(|(_, cols)| cols > 1);
            if flat.strings == 0 || is_wide || rows.len() > 1 && rows[0].width() > 1 {
                return Ok(rows);
            }
        }
        strings
    } else if list
        .flats
        .iter()
        .all(|flat| flat.strings == 1 && flat.words == 0 && flat.is_round())
    {
        list.flats.iter().map(|flat| flat.items().first()).collect()
    } else {
        return Ok(list.flats.iter().map(Flat::items).collect());
    };
    for string in &strings {
        if let Some(at) = string
            .find('\\')
            .filter(|&at| !string[at..].starts_with("\\*"))
        {
            let message = "escapes are not read; expected the character itself";
            return Err(reader.error(ErrorKind::Syntax, &string[at..=at], message));
        }
    }
    Ok(Row::from_strings(&strings))
}

/// The rows of a flat list of cells end at its semicolons, as in MATLAB, or else with its lines.
fn break_up<'a>(reader: &mut Reader<'a>, flat: &Flat<'a>) -> Result<Vec<Row<'a>>, Error> {
    let whole = flat.items();
    let mut rows = Vec::new();
    let mut rest = whole.text;
    let mut has_items = false;
    for token in Lexer::new(whole.text, flat.margin) {
        match token {
            Token::Word(_) | Token::Quoted(_) => has_items = true,
            Token::Semicolon(end) | Token::LineEnd(end)
                if has_items && flat.has_semicolons == matches!(token, Token::Semicolon(_)) =>
            {
                if rows.len() == MAX_COUNT {
                    return Err(reader.over_limit(end, SizeError::TooManyRows));
                }
                rows.push(Row::new(before(rest, end), whole.split));
                rest = if flat.has_semicolons {
                    after(rest, end)
                } else {
                    &rest[before(rest, end).len()..]
                };
                has_items = false;
            }
            _ => {}
        }
    }
    if has_items {
        rows.push(Row::new(rest, whole.split));
    }
    if !flat.has_semicolons && rows.len() > 1 && rows[0].width() > 1 {
        reader.assume(rows[0].first(), "read each line of the flat list as a row");
    }
    Ok(rows)
}

/// A comment inside a literal may be a row that was taken out.
pub(super) fn note_comments(reader: &mut Reader<'_>, list: &List<'_>) {
    if !["//", "/*", "-- ", "# ", "#\"", "#'", "#[", ",#"]
        .iter()
        .any(|marker| list.text.contains(marker))
    {
        return;
    }
    let mut comments =
        Lexer::new(list.text, list.flats[0].margin).filter_map(|token| match token {
            Token::Comment(comment) => Some(comment),
            _ => None,
        });
    for comment in comments.by_ref().take(MAX_COUNT) {
        reader.skip(comment);
    }
    if let Some(last) = comments.last() {
        reader.skip(last);
    }
}
