//! What is wrong with a record, and where.

use std::fmt;
use std::ops::Range;

use grid_core::{Coord, Size};
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::fields::find_field;
use crate::error::{char_start, span_in};

/// serde quotes a wrong value in full, so a long message keeps only this many bytes at each end.
const KEPT_BYTES: usize = 120;
/// Looking for a cell in a list with more commas than this is not worth the memory.
const MOST_COMMAS: usize = 256 * Size::MAX_SIDE;

/// With the cell at fault, if the board's reader named one.
#[derive(Debug)]
pub(crate) struct JsonError(pub(crate) serde_json::Error, pub(crate) Option<Coord>);

impl JsonError {
    /// The bytes to point at in `record`.
    pub(crate) fn span(&self, record: &str) -> Range<usize> {
        if self.0.is_eof() {
            let end = record.trim_end().len();
            return end..end;
        }
        // A board is checked after its closing brace, which is no place to point at.
        let cell = self.1.filter(|_| self.0.is_data());
        let at = self.parser_place(record);
        cell.and_then(|cell| span_of(record, cell))
            .unwrap_or(at..at + 1)
    }

    /// The message for a `batch` line, which has no caret to show the place.
    pub(crate) fn for_line(&self, line: &str) -> String {
        match self.0.classify() {
            _ if !line.trim_ascii_start().starts_with('{') => {
                "the line is not a record; expected one JSON object a line, such as {\"board\":[...]}".into()
            }
            Category::Eof => format!("{self}; expected one whole record a line"),
            Category::Syntax => {
                let place = line[..self.parser_place(line)].chars().count() + 1;
                format!("{self} at character {place}")
            }
            Category::Data | Category::Io => self.to_string(),
        }
    }

    fn parser_place(&self, record: &str) -> usize {
        let earlier = record
            .split_inclusive('\n')
            .take(self.0.line().saturating_sub(1));
        let line_start: usize = earlier.map(str::len).sum();
        char_start(record, line_start + self.0.column().saturating_sub(1))
    }
}

impl fmt::Display for JsonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = without_place(&self.0);
        match self.0.classify() {
            Category::Eof => f.write_str("invalid JSON: the record is cut short"),
            Category::Syntax => write!(f, "invalid JSON: {message}"),
            Category::Data | Category::Io => f.write_str(&message),
        }
    }
}

/// What serde says is wrong, cut short if it is long, and without the line and column that it adds.
pub fn without_place(error: &serde_json::Error) -> String {
    let text = error.to_string();
    let place = format!(" at line {} column {}", error.line(), error.column());
    let message = text.strip_suffix(&place).unwrap_or(&text);
    if message.len() <= 3 * KEPT_BYTES {
        return message.to_owned();
    }
    let head = &message[..char_start(message, KEPT_BYTES)];
    let tail = &message[char_start(message, message.len() - KEPT_BYTES)..];
    format!("{head}…{tail}")
}

/// Where `cell` is written in `record`, or else its row.
fn span_of(record: &str, cell: Coord) -> Option<Range<usize>> {
    fn element(list: &str, index: usize) -> Option<&str> {
        let commas = memchr::memchr_iter(b',', list.as_bytes()).count();
        let list = Some(list).filter(|_| commas <= MOST_COMMAS)?;
        let elements: Vec<&RawValue> = serde_json::from_str(list).ok()?;
        elements.get(index).map(|element| element.get())
    }
    fn character(string: &str, index: usize) -> Option<&str> {
        let text = string.strip_prefix('"')?.strip_suffix('"')?;
        let (at, c) = text.char_indices().nth(index)?;
        text.get(at..at + c.len_utf8())
            .filter(|_| !text[..at].contains('\\'))
    }

    let rows = find_field(record, &["board", "tiles", "walls"])?;
    let (row, col) = (element(rows.get(), cell.row as usize)?, cell.col as usize);
    let place = character(row, col)
        .or_else(|| element(row, col))
        .unwrap_or(row);
    Some(span_in(record, place))
}
