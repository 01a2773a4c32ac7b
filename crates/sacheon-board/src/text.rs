//! The strict text form: what `Display` prints and `FromStr` reads.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::str::FromStr;

use grid_core::Size;

use crate::cells::CellList;
use crate::kind::{Alphabet, Name};
use crate::{Board, Cell, Error, Kind, Rules};

/// Ends each row of a spaced board that could be taken for something else: letters, a size, rows
/// on one line, comments or source code.
const END_OF_ROW: &str = "|";
/// Stands before a tile whose text usually means something else, such as `0`.
const TILE_MARK: &str = "\\u{}";
/// Columns are aligned, but one long word must not widen them all.
const WIDEST_COLUMN: usize = 12;

impl Board {
    /// Reads what `Display` prints, a line for each row. `FromStr` is this with the default rules.
    /// Blank lines before and after the board are ignored.
    ///
    /// Without spaces each character is a cell. With spaces between the cells each is a word or a
    /// number, in which `\u{20}` stands for a character by its code; such a row may end with
    /// ` |`, and must if it has one cell. `\u{}0` is a tile that bears `0`.
    ///
    /// # Errors
    ///
    /// If the text has any other form, or is not a valid board.
    pub fn from_text(text: &str, rules: Rules) -> Result<Self, Error> {
        match spaced_cells(text)? {
            Some(cells) => Self::from_cells(cells, rules),
            None => Self::from_rows(&lines(text), rules),
        }
    }

    fn write_letters(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, cells) in self.rows().enumerate() {
            f.write_str(if row == 0 { "" } else { "\n" })?;
            f.write_str(&cells.map(letter).collect::<String>())?;
        }
        Ok(())
    }

    fn write_spaced(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let are_numbers = self.tiles().all(|(_, kind)| kind.as_number().is_some());
        let word = |cell| match (cell, are_numbers) {
            (Cell::Empty, true) => Cow::from("0"),
            (Cell::Empty, false) => ".".into(),
            (Cell::Obstacle, true) => "-1".into(),
            (Cell::Obstacle, false) => "*".into(),
            (Cell::Tile(kind), _) if kind.as_char() == Some('|') => "\\u{7c}".into(),
            (Cell::Tile(kind), _) if kind.needs_marking() => format!("{TILE_MARK}{kind}").into(),
            (Cell::Tile(kind), _) => kind.to_string().into(),
        };
        let widths = self.rows().flatten().map(|cell| word(cell).chars().count());
        let width = widths.max().unwrap_or(0).min(WIDEST_COLUMN);
        let could_mislead = self.size().rows() == 1
            || self.size().cols() <= 2
            || !self.tiles().all(|(_, kind)| is_plain_word(kind));
        for (row, cells) in self.rows().enumerate() {
            f.write_str(if row == 0 { "" } else { "\n" })?;
            for (col, cell) in cells.enumerate() {
                f.write_str(if col == 0 { "" } else { " " })?;
                write!(f, "{:>width$}", word(cell))?;
            }
            if could_mislead {
                f.write_char(' ')?;
                f.write_str(END_OF_ROW)?;
            }
        }
        Ok(())
    }
}

/// The rows, with no line break after the last. The rules are not printed.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain = |(_, kind): (_, Kind)| {
            kind.as_char().is_some_and(is_plain_letter) && !kind.needs_marking()
        };
        if !matches!(self.alphabet, Alphabet::Numbers) && self.tiles().all(is_plain) {
            self.write_letters(f)
        } else {
            self.write_spaced(f)
        }
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_text(text, Rules::default())
    }
}

/// Whether the character is one cell wherever it stands in a row: it is no punctuation, and joins
/// no neighbour as an accent or an emoji modifier does.
fn is_plain_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric()
        || matches!(letter, '!' | '$' | '&' | '+' | '=' | '?' | '@' | '^' | '~'
            | 'À'..='ʯ' | 'Α'..='ҁ' | '←'..='⇿' | '■'..='➿' | 'ぁ'..='ゖ' | 'ァ'..='ヺ'
            | 'ㄱ'..='ㅣ' | '一'..='鿿' | '가'..='힣' | '\u{1f000}'..='\u{1f0ff}'
            | '\u{1f300}'..='\u{1f3fa}' | '\u{1f400}'..='\u{1faff}')
}

/// Whether the kind is a number or a name, and not something like `7u8` or `A,`.
fn is_plain_word(kind: Kind) -> bool {
    match kind.0 {
        Name::Number(_) => true,
        Name::Letter(letter) => is_plain_letter(letter),
        Name::Word(word) => {
            word.starts_with(char::is_alphabetic) && word.chars().all(char::is_alphanumeric)
        }
    }
}

/// A cell of a board of letters.
pub(crate) fn letter(cell: Cell) -> char {
    match cell {
        Cell::Empty => '.',
        Cell::Obstacle => '*',
        Cell::Tile(kind) => kind.as_char().unwrap_or(char::REPLACEMENT_CHARACTER),
    }
}

/// The lines without the blank ones before and after them, up to one past the limit.
pub(crate) fn lines(text: &str) -> Vec<&str> {
    grid_text::board_lines(text)
        .take(Size::MAX_SIDE + 1)
        .collect()
}

/// The cells, if the text is in the spaced form.
pub(crate) fn spaced_cells(text: &str) -> Result<Option<CellList>, Error> {
    let has_space = |line: &&str| line.contains(' ') || line.contains('\t');
    let lines = lines(text);
    let Some(row) = lines.iter().position(has_space) else {
        return Ok(None);
    };
    if lines
        .iter()
        .all(|line| line.split_whitespace().nth(1).is_none())
    {
        return Err(Error::StraySpace { row });
    }
    let mut cells = CellList::default();
    for line in lines {
        let mut words = line.split_whitespace().enumerate().peekable();
        while let Some((col, word)) = words.next() {
            if col == 0 || word != END_OF_ROW || words.peek().is_some() {
                let cell = cells.next_cell();
                let marked = word.strip_prefix(TILE_MARK).filter(|name| !name.is_empty());
                let symbol = unescape(marked.unwrap_or(word)).ok_or(Error::Escape { cell })?;
                match marked {
                    Some(_) => cells.push(Cell::Tile(Kind::bearing(&symbol)))?,
                    None => cells.push_symbol(&symbol)?,
                }
            }
        }
        cells.end_row()?;
    }
    Ok(Some(cells))
}

fn unescape(word: &str) -> Option<Cow<'_, str>> {
    if !word.contains('\\') {
        return Some(word.into());
    }
    let mut pieces = word.split("\\u{");
    let mut text = pieces.next()?.to_owned();
    for piece in pieces {
        let (code, rest) = piece.split_once('}')?;
        text.push(char::from_u32(u32::from_str_radix(code, 16).ok()?)?);
        text.push_str(rest);
    }
    Some(text.into())
}
