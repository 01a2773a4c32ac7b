use std::fmt;
use std::str::FromStr;

use grid_core::{Coord, Size};
use pair_model::Position;

use crate::cells::CellList;
use crate::text::{lines, spaced_cells};
use crate::{Board, Error, Rules};

/// The shape of a level: where a `Generator` puts tiles and obstacles.
///
/// It is written like a [`Board`]: `.` or `0` is empty, `*`, `#` or -1 is an obstacle, and any
/// other symbol is a place for a tile. Which symbol does not matter, nor how often it is used.
///
/// ```
/// let ring: sacheon::Mask = "xxx\nx#x\nxxx".parse()?;
/// assert_eq!(ring.places(), 8);
/// # Ok::<(), sacheon::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mask {
    #[doc(hidden)]
    pub shape: Position,
}

impl Mask {
    /// Reads one character a cell.
    ///
    /// # Errors
    ///
    /// If the rows are ragged, none or too many.
    pub fn from_rows<S: AsRef<str>>(rows: &[S]) -> Result<Self, Error> {
        Self::from_cells(CellList::from_rows(rows)?)
    }

    /// Asks for each cell's symbol, in reading order.
    ///
    /// # Errors
    ///
    /// If a symbol is a number below -1.
    pub fn from_symbols<S: AsRef<str>>(
        size: Size,
        mut symbol: impl FnMut(Coord) -> S,
    ) -> Result<Self, Error> {
        Self::from_cells(CellList::from_fn(size, |cells, cell| {
            cells.push_symbol(symbol(cell).as_ref())
        })?)
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.shape.size()
    }

    /// The number of places for tiles.
    pub fn places(&self) -> usize {
        self.shape.tile_count()
    }

    pub(crate) fn from_cells(cells: CellList) -> Result<Self, Error> {
        Ok(Self::of(&cells.finish(&Rules::default())?.0))
    }

    fn of(position: &Position) -> Self {
        let blank = |cell| match position.cell(cell) {
            pair_model::Cell::Tile(_) => pair_model::Cell::Tile(0),
            other => other,
        };
        Self {
            shape: Position::from_fn(position.size(), blank, pair_model::Rules::default()),
        }
    }
}

/// The board's obstacles, and a place wherever it has a tile.
impl From<&Board> for Mask {
    fn from(board: &Board) -> Self {
        Self::of(&board.position)
    }
}

/// The rows, with `x` for a place and no line break after the last.
impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.size().rows() as i32 {
            let symbol = |col| match self.shape.cell(Coord::new(row, col)) {
                pair_model::Cell::Empty => '.',
                pair_model::Cell::Obstacle => '*',
                pair_model::Cell::Tile(_) => 'x',
            };
            f.write_str(if row == 0 { "" } else { "\n" })?;
            f.write_str(
                &(0..self.size().cols() as i32)
                    .map(symbol)
                    .collect::<String>(),
            )?;
        }
        Ok(())
    }
}

/// Reads the forms that [`Board::from_text`] does.
impl FromStr for Mask {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match spaced_cells(text)? {
            Some(cells) => Self::from_cells(cells),
            None => Self::from_rows(&lines(text)),
        }
    }
}
