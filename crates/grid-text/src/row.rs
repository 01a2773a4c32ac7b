//! A row is a slice of the text and a way to split it. Cells are found again whenever they are
//! needed, so a board costs memory for its rows and none for its cells.

use grid_core::Size;

use crate::chars::{DELIMITERS, is_invisible, is_space, symbol_len, trim, trim_start, unquote};
use crate::labels::is_no_value;
use crate::lexer::{Lexer, Token};
use crate::number::without_long_suffix;

/// The strings that vote on how all are split.
const VOTERS: usize = 9;

/// Counting stops here: past the limit, with room for a frame and row numbers.
pub(crate) const MAX_COUNT: usize = Size::MAX_SIDE + 8;

/// What lies between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Split {
    Packed,
    Spaced,
    Delimited(char),
    /// The items of a literal, in which `margin` is the comment marker that starts each line.
    Items {
        margin: Option<u8>,
    },
}

impl Split {
    /// The split that `text` suggests, given the delimiters that are in use.
    pub(crate) fn of(text: &str, delimiters: &[char]) -> Self {
        let is_ascii = text.is_ascii();
        let has = |c: char| (c.is_ascii() || !is_ascii) && text.contains(c);
        match delimiters.iter().find(|&&delimiter| has(delimiter)) {
            Some(&delimiter) => Self::Delimited(delimiter),
            None if trim(text).contains(char::is_whitespace) => Self::Spaced,
            None => Self::Packed,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Row<'a> {
    pub(crate) text: &'a str,
    pub(crate) split: Split,
    /// Leading cells that are not part of the board.
    skip: usize,
    /// The most cells after those that are.
    take: usize,
}

impl<'a> Row<'a> {
    pub(crate) fn new(text: &'a str, split: Split) -> Self {
        Self {
            text,
            split,
            skip: 0,
            take: usize::MAX,
        }
    }

    /// Rows from strings that hold one each, split as most of them suggest.
    pub(crate) fn from_strings(strings: &[&'a str]) -> Vec<Self> {
        let splits = strings
            .iter()
            .take(VOTERS)
            .map(|text| Split::of(text, &DELIMITERS));
        let split = commonest(&splits.collect::<Vec<_>>()).unwrap_or(Split::Packed);
        strings.iter().map(|text| Self::new(text, split)).collect()
    }

    /// The cells as written, without quotes. A blank cell is an empty slice at its place.
    pub(crate) fn cells(self) -> RowCells<'a> {
        let rest = if self.split == Split::Packed {
            trim(self.text)
        } else {
            self.text
        };
        let mut cells = RowCells {
            rest,
            split: self.split,
            left: usize::MAX,
            dots: 0,
        };
        cells.by_ref().take(self.skip).for_each(drop);
        cells.left = cells.left.min(self.take);
        cells
    }

    pub(crate) fn first(self) -> &'a str {
        self.cells().next().unwrap_or(&self.text[..0])
    }

    /// The number of cells, up to [`MAX_COUNT`].
    pub(crate) fn width(self) -> usize {
        self.cells().take(MAX_COUNT).count()
    }

    /// The row without its first `skip` cells and with at most `take` of the rest.
    pub(crate) fn cropped(self, skip: usize, take: usize) -> Self {
        Self {
            skip: self.skip + skip,
            take: take.min(self.take.saturating_sub(skip)),
            ..self
        }
    }
}

/// The value that occurs most often; of several, the one that comes first.
pub(crate) fn commonest<T: Copy + Ord>(values: &[T]) -> Option<T> {
    let mut counts = std::collections::BTreeMap::new();
    for value in values {
        *counts.entry(value).or_insert(0) += 1;
    }
    values
        .iter()
        .rev()
        .max_by_key(|value| counts[value])
        .copied()
}

/// Every cell of `rows`, in reading order.
pub(crate) fn cells_of<'a>(rows: &[Row<'a>]) -> impl Iterator<Item = &'a str> {
    rows.iter().flat_map(|row| row.cells())
}

#[derive(Clone, Debug)]
pub(crate) struct RowCells<'a> {
    pub(crate) rest: &'a str,
    split: Split,
    left: usize,
    /// How many of the three dots of a leading `…` have been given.
    dots: u8,
}

impl<'a> Iterator for RowCells<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        self.left = self.left.checked_sub(1)?;
        match self.split {
            Split::Packed => match self.rest.as_bytes() {
                [b' '..=b'[' | b']'..=b'~', 0..0x80, ..] => Some(self.advance(1)),
                _ => self.next_symbol(),
            },
            Split::Spaced => self.next_word(),
            Split::Delimited(delimiter) => Some(self.next_field(delimiter)),
            Split::Items { margin } => self.next_item(margin),
        }
    }
}

impl<'a> RowCells<'a> {
    #[inline]
    fn advance(&mut self, len: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(len);
        self.rest = rest;
        taken
    }

    fn next_symbol(&mut self) -> Option<&'a str> {
        self.rest = self.rest.trim_start_matches(is_invisible);
        let len = match self.rest.chars().next()? {
            // Word processors make one character of three dots, and Markdown escapes a star.
            '…' => {
                self.dots = (self.dots + 1) % 3;
                if self.dots != 0 {
                    return Some(&self.rest[..'…'.len_utf8()]);
                }
                '…'.len_utf8()
            }
            '\\' if self.rest.starts_with("\\*") => 2,
            _ => symbol_len(self.rest),
        };
        Some(self.advance(len))
    }

    #[inline]
    fn next_word(&mut self) -> Option<&'a str> {
        self.rest = trim_start(self.rest);
        let len = self.rest.find(is_space).unwrap_or(self.rest.len());
        (len > 0).then(|| unquote(self.advance(len)))
    }

    #[inline]
    fn next_field(&mut self, delimiter: char) -> &'a str {
        let end = self.rest.char_indices().find(|&(_, c)| c == delimiter);
        let field = self.advance(end.map_or(self.rest.len(), |(at, _)| at));
        match end {
            Some(_) => self.rest = &self.rest[delimiter.len_utf8()..],
            None => self.left = 0,
        }
        unquote(trim(field))
    }

    /// Takes an item and the comma after it, so a comma that comes first ends a blank item.
    fn next_item(&mut self, margin: Option<u8>) -> Option<&'a str> {
        let mut lexer = Lexer::new(self.rest, margin);
        let item = loop {
            match lexer.next()? {
                Token::Word(word) if is_no_value(word) => break &word[..0],
                Token::Word(word) => break without_long_suffix(word),
                Token::Quoted(text) => break trim(text),
                Token::Comma(comma) => {
                    self.rest = lexer.rest();
                    return Some(&comma[..0]);
                }
                _ => {}
            }
        };
        lexer.skip_comma();
        self.rest = lexer.rest();
        Some(item)
    }
}
