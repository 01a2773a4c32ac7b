//! Boards and masks as people paste them.

use std::collections::HashSet;
use std::fmt::{self, Write};

use grid_text::{Alphabet, is_variation_selector};

use crate::cells::CellList;
use crate::kind::classify;
use crate::legend::Role;
use crate::{Board, Cell, Error, Kind, Legend, Mask, Rules};

/// A [`Board`] or a [`Mask`] that was found in pasted text, and what was left out to find it.
pub type Pasted<T = Board> = grid_text::Pasted<T>;

/// Why pasted text gives no board.
pub type PasteError = grid_text::PasteError<Error>;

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
        read(text, alphabet, &Legend::default(), |cells| {
            Self::from_cells(cells, rules)
        })
    }

    /// [`from_pasted`](Self::from_pasted) for a board with other symbols.
    ///
    /// If a symbol is a space, a quote, a bracket or one of `, ; | /`, the text must be bare rows.
    ///
    /// # Errors
    ///
    /// As `from_pasted`.
    pub fn from_pasted_with(
        text: &str,
        rules: Rules,
        legend: &Legend,
    ) -> Result<Pasted, PasteError> {
        if *legend == Legend::default() {
            return Self::from_pasted(text, rules);
        } else if let Some(rows) = legend.0.bare_rows(text) {
            let rows = rows.iter().map(|row| row.split_inclusive(|_| true));
            let board = cells(rows, legend).and_then(|cells| Self::from_cells(cells, rules));
            let board = board.map_err(|error| PasteError::of_board(error, None))?;
            return Ok(Pasted::new(board, Vec::new()));
        }
        let characters = |usual: &str, wanted| {
            let usual = usual.split_inclusive(|_| true);
            let usual = usual.filter(|symbol| legend.0.find(symbol).is_none());
            let listed = legend
                .0
                .iter()
                .filter(|&(symbol, role)| role == wanted && symbol.chars().count() == 1);
            usual
                .chain(listed.map(|(symbol, _)| symbol))
                .collect::<String>()
        };
        let empty = characters(EMPTY, Role::Empty);
        let obstacles = characters(OBSTACLES, Role::Obstacle);
        read(text, Alphabet::open(&empty, &obstacles), legend, |cells| {
            Self::from_cells(cells, rules)
        })
    }
}

impl Mask {
    /// Finds the one mask in text, as [`Board::from_pasted`] finds a board.
    ///
    /// # Errors
    ///
    /// If the text has no mask, several, a damaged one, or one that can be read in two ways.
    pub fn from_pasted(text: &str) -> Result<Pasted<Self>, PasteError> {
        as_printed(text, str::parse).map_or_else(
            || read(text, symbols(), &Legend::default(), Self::from_cells),
            Ok,
        )
    }
}

const EMPTY: &str = ".0";
const OBSTACLES: &str = "*#";

fn symbols() -> Alphabet<'static> {
    Alphabet::open(EMPTY, OBSTACLES)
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
    expected
        .0
        .is_empty()
        .then(|| Pasted::new(board, Vec::new()))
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
    alphabet: Alphabet<'_>,
    legend: &Legend,
    build: impl FnOnce(CellList) -> Result<T, Error>,
) -> Result<Pasted<T>, PasteError> {
    let grid = grid_text::read(text, alphabet)?;
    let board = cells(grid.rows(), legend)
        .and_then(build)
        .map_err(|error| {
            let span = error.cell().and_then(|cell| grid.span(cell));
            PasteError::of_board(error, span)
        })?;
    Ok(Pasted::new(board, legend.0.notes(&grid)))
}

fn cells<'a>(
    rows: impl Iterator<Item = impl Iterator<Item = &'a str>>,
    legend: &Legend,
) -> Result<CellList, Error> {
    let mut cells = CellList::default();
    for mut row in rows {
        row.try_for_each(|symbol| match legend.0.find(symbol) {
            None => cells.push_symbol(symbol),
            Some((_, Role::Empty)) => cells.push(Cell::Empty),
            Some((_, Role::Obstacle)) => cells.push(Cell::Obstacle),
            Some((_, Role::Tile)) => cells.push(Cell::Tile(Kind::bearing(symbol))),
        })?;
        cells.end_row()?;
    }
    Ok(cells)
}

fn is_tile(symbol: &&str) -> bool {
    matches!(classify(symbol), Some(Cell::Tile(_)))
}

fn has_paired_kinds(symbols: &mut dyn Iterator<Item = &str>) -> bool {
    let mut odd_ascii = 0u128;
    let mut odd = HashSet::new();
    for symbol in symbols.filter(is_tile) {
        let symbol = symbol.trim_end_matches(is_variation_selector);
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
