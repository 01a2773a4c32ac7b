//! Boards and masks as people paste them.

use std::collections::HashSet;
use std::fmt::{self, Write};
use std::ops::Range;

use grid_text::{Alphabet, Grid, Note};

use crate::kind::classify;
use crate::read::Cells;
use crate::{Board, Cell, Error, Mask, Rules, TextErrorKind};

/// A [`Board`] or a [`Mask`] that was found in pasted text, and what was left out to find it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pasted<T = Board> {
    board: T,
    notes: Vec<Note>,
}

impl<T> Pasted<T> {
    /// What was read.
    pub fn board(&self) -> &T {
        &self.board
    }

    /// What was read, without the notes.
    pub fn into_board(self) -> T {
        self.board
    }

    /// What was skipped or assumed, in the order of the text. Show it to whoever pasted it.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

/// Why pasted text gives no board. `Display` says what was found and what was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PasteError {
    cause: Cause,
    span: Option<Range<usize>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    Text(grid_text::Error),
    Board(Error),
}

impl PasteError {
    /// The bytes of the text that are at fault, unless the fault is with all of it.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }

    /// Why no grid of cells was found. It is `None` if there is a
    /// [`board_error`](Self::board_error) instead.
    pub fn text_error_kind(&self) -> Option<TextErrorKind> {
        match &self.cause {
            Cause::Text(error) => Some(error.kind()),
            Cause::Board(_) => None,
        }
    }

    /// Why the cells that were found are not a valid board.
    pub fn board_error(&self) -> Option<&Error> {
        match &self.cause {
            Cause::Board(error) => Some(error),
            Cause::Text(_) => None,
        }
    }
}

impl fmt::Display for PasteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::Text(error) => error.fmt(f),
            Cause::Board(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for PasteError {}

impl Board {
    /// Finds the one board in text from a problem page, source code, a table or a spreadsheet.
    /// The `grid-text` crate lists the forms; what `Display` prints is always one of them.
    ///
    /// ```
    /// use sacheon::{Board, Rules};
    ///
    /// let pasted = Board::from_pasted("Level 3\nboard = ['AB.', '*BA']", Rules::default())?;
    /// assert_eq!(pasted.board().to_string(), "AB.\n*BA");
    /// assert_eq!(pasted.notes()[0].to_string(), "line 1: skipped `Level 3`");
    ///
    /// let error = Board::from_pasted("A,Q\nA,.", Rules::default()).unwrap_err();
    /// assert_eq!(error.span(), Some(2..3));
    /// # Ok::<(), sacheon::PasteError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text has no board, several, an invalid one, or one that can be read in two ways.
    pub fn from_pasted(text: &str, rules: Rules) -> Result<Pasted, PasteError> {
        if let Some(printed) = as_printed(text, |text| Self::from_text(text, rules.clone())) {
            return Ok(printed);
        }
        let alphabet = match rules.groups().len() {
            0 => symbols().whole_when(has_paired_kinds),
            _ => symbols().whole_when(has_even_tile_count),
        };
        read(text, alphabet, |cells| Self::from_cells(cells, rules))
    }
}

impl Mask {
    /// Finds the one mask in text, as [`Board::from_pasted`] finds a board.
    ///
    /// # Errors
    ///
    /// If the text has no mask, several, a damaged one, or one that can be read in two ways.
    pub fn from_pasted(text: &str) -> Result<Pasted<Self>, PasteError> {
        as_printed(text, str::parse).map_or_else(|| read(text, symbols(), Self::from_cells), Ok)
    }
}

fn symbols() -> Alphabet<'static> {
    Alphabet::open(".0", "*#")
}

/// The board that prints as exactly `text`. `Display` avoids the forms that mean something else.
fn as_printed<T: fmt::Display>(
    text: &str,
    read_strictly: impl FnOnce(&str) -> Result<T, Error>,
) -> Option<Pasted<T>> {
    if text.len() > grid_text::MAX_BYTES {
        return None;
    }
    let text = text.trim_end_matches(['\r', '\n']);
    let board = read_strictly(text).ok()?;
    let mut expected = Expected(text);
    write!(expected, "{board}").ok()?;
    let notes = Vec::new();
    expected.0.is_empty().then_some(Pasted { board, notes })
}

/// Text still to be written. Writing anything else fails; a line may end with CRLF.
struct Expected<'a>(&'a str);

impl Write for Expected<'_> {
    fn write_str(&mut self, written: &str) -> fmt::Result {
        if written == "\n" {
            self.0 = self.0.strip_prefix('\r').unwrap_or(self.0);
        }
        self.0 = self.0.strip_prefix(written).ok_or(fmt::Error)?;
        Ok(())
    }
}

fn read<T>(
    text: &str,
    alphabet: Alphabet<'static>,
    build: impl FnOnce(Cells) -> Result<T, Error>,
) -> Result<Pasted<T>, PasteError> {
    let grid = grid_text::read(text, alphabet).map_err(|error| PasteError {
        span: error.span(),
        cause: Cause::Text(error),
    })?;
    let board = cells(&grid).and_then(build).map_err(|error| PasteError {
        span: error.cell().and_then(|cell| grid.span(cell)),
        cause: Cause::Board(error),
    })?;
    let notes = grid.notes().to_vec();
    Ok(Pasted { board, notes })
}

fn cells(grid: &Grid) -> Result<Cells, Error> {
    let mut cells = Cells::default();
    for mut row in grid.rows() {
        row.try_for_each(|symbol| cells.push_symbol(symbol))?;
        cells.end_row()?;
    }
    Ok(cells)
}

fn is_tile(symbol: &&str) -> bool {
    matches!(classify(symbol), Some(Cell::Tile(_)))
}

fn has_paired_kinds(symbols: &mut dyn Iterator<Item = &str>) -> bool {
    let (mut odd_ascii, mut odd) = (0u128, HashSet::new());
    for symbol in symbols.filter(is_tile) {
        if let [byte] = symbol.as_bytes() {
            odd_ascii ^= 1 << byte;
        } else if !odd.remove(symbol) {
            odd.insert(symbol);
        }
    }
    odd_ascii == 0 && odd.is_empty()
}

fn has_even_tile_count(symbols: &mut dyn Iterator<Item = &str>) -> bool {
    symbols.filter(is_tile).count().is_multiple_of(2)
}
