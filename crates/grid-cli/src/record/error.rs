//! What is wrong with a record, and where.

use std::fmt;
use std::ops::Range;

use grid_core::Size;
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::fields::find_field;
use crate::snippet::{char_start, shortened};

#[derive(Debug)]
pub(crate) struct RecordError(serde_json::Error);

impl From<serde_json::Error> for RecordError {
    fn from(error: serde_json::Error) -> Self {
        Self(error)
    }
}

impl RecordError {
    /// The bytes to point at in `record`.
    pub(crate) fn span(&self, record: &str) -> Range<usize> {
        if self.0.is_eof() {
            let end = record.trim_end().len();
            return end..end;
        }
        let at = self.parser_place(record);
        // A board is checked after its closing brace, which is no place to point at.
        let is_about_board = self.0.is_data() && record[at..].starts_with(['}', ']']);
        let named = is_about_board.then(|| named_place(record, &self.to_string()));
        named.flatten().unwrap_or(at..at + 1)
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

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0.to_string();
        let place = format!(" at line {} column {}", self.0.line(), self.0.column());
        let message = shortened(text.strip_suffix(&place).unwrap_or(&text));
        match self.0.classify() {
            Category::Eof => f.write_str("invalid JSON: the record is cut short"),
            Category::Syntax => write!(f, "invalid JSON: {message}"),
            Category::Data | Category::Io => f.write_str(&message),
        }
    }
}

/// The row or cell that `message` names first. serde passes on only the words of a board's error.
fn named_place(record: &str, message: &str) -> Option<Range<usize>> {
    fn index(text: &str) -> Option<(usize, &str)> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let number: usize = text[..text.len() - rest.len()].parse().ok()?;
        Some((number.checked_sub(1)?, rest))
    }
    fn element(list: &str, index: usize) -> Option<&str> {
        // A list with more commas than a full board has cells is not worth the memory.
        let commas = memchr::memchr_iter(b',', list.as_bytes()).count();
        let list = Some(list).filter(|_| commas <= 256 * Size::MAX_SIDE)?;
        let elements: Vec<&RawValue> = serde_json::from_str(list).ok()?;
        elements.get(index).map(|element| element.get())
    }
    fn character(string: &str, index: usize) -> Option<&str> {
        let text = string.strip_prefix('"')?.strip_suffix('"')?;
        let (at, c) = text.char_indices().nth(index)?;
        text.get(at..at + c.len_utf8())
            .filter(|_| !text[..at].contains('\\'))
    }

    let (row, rest) = index(message.split_once("row ")?.1)?;
    let row = element(find_field(record, &["board", "tiles", "walls"])?.get(), row)?;
    let col = rest.strip_prefix(", column ").and_then(index);
    let cell = col.and_then(|(col, _)| character(row, col).or_else(|| element(row, col)));
    let place = cell.unwrap_or(row);
    let start = place.as_ptr().addr() - record.as_ptr().addr();
    Some(start..start + place.len())
}
