use grid_core::{Coord, Size};
use pair_model::Position;

use crate::cells::CellList;
use crate::kind::Alphabet;
use crate::{Cell, Error, Kind, Rules, ascii};

/// Tiles and obstacles, with the rules that they are played by. Every tile has a partner.
///
/// `Display` prints the cells, and [`from_text`](Self::from_text) and `FromStr` read them back.
///
/// ```
/// use sacheon::{Board, Cell, Coord, Rules};
///
/// let board = Board::from_rows(&["AB", "BA", ".*"], Rules::shisen_sho())?;
/// assert_eq!(board.cell(Coord::new(2, 1)), Cell::Obstacle);
/// assert_eq!(board.to_string(), "AB\nBA\n.*");
/// # Ok::<(), sacheon::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    #[doc(hidden)]
    pub position: Position,
    #[doc(hidden)]
    pub alphabet: Alphabet,
    #[doc(hidden)]
    pub rules: Rules,
}

impl Board {
    /// Reads one character a cell: `.` or `0` is empty, `*` or `#` an obstacle, any other a kind.
    ///
    /// # Errors
    ///
    /// If the rows are ragged, none or too many, or a kind has an odd number of tiles.
    pub fn from_rows<S: AsRef<str>>(rows: &[S], rules: Rules) -> Result<Self, Error> {
        let Some((position, is_paired)) = ascii::read(rows, &rules) else {
            return Self::from_cells(CellList::from_rows(rows)?, rules);
        };
        let alphabet = Alphabet::Letters;
        let board = Self {
            position,
            alphabet,
            rules,
        };
        if is_paired { Ok(board) } else { board.paired() }
    }

    /// Asks for each cell's symbol, in reading order. Characters mean what they do in
    /// [`from_rows`](Self::from_rows), numerals what they do in
    /// [`from_numbers`](Self::from_numbers), no text is an empty cell, and any other word is a kind.
    ///
    /// # Errors
    ///
    /// If a number is below -1, or a kind has an odd number of tiles.
    pub fn from_symbols<S: AsRef<str>>(
        size: Size,
        mut symbol: impl FnMut(Coord) -> S,
        rules: Rules,
    ) -> Result<Self, Error> {
        let cells =
            CellList::from_fn(size, |cells, cell| cells.push_symbol(symbol(cell).as_ref()))?;
        Self::from_cells(cells, rules)
    }

    /// Asks for each cell's number, in reading order: 0 is empty, -1 an obstacle, and any number
    /// from 1 a kind.
    ///
    /// # Errors
    ///
    /// If a number is below -1, or a kind has an odd number of tiles.
    pub fn from_numbers(
        size: Size,
        mut number: impl FnMut(Coord) -> i32,
        rules: Rules,
    ) -> Result<Self, Error> {
        let cells = CellList::from_fn(size, |cells, cell| cells.push_number(number(cell)))?;
        Self::from_cells(cells, rules)
    }

    /// The same cells under other rules.
    ///
    /// # Errors
    ///
    /// If a tile had a partner only through a group that the new rules lack.
    pub fn with_rules(self, rules: Rules) -> Result<Self, Error> {
        let had_groups = self.rules.groups().len() > 0;
        let position = self.position.with_rules(rules.numbered(&self.alphabet));
        let board = Self {
            position,
            rules,
            ..self
        };
        if had_groups {
            board.paired()
        } else {
            Ok(board)
        }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What `cell` holds. Everything off the board is empty.
    #[inline]
    pub fn cell(&self, cell: Coord) -> Cell<'_> {
        match self.position.cell(cell) {
            pair_model::Cell::Empty => Cell::Empty,
            pair_model::Cell::Obstacle => Cell::Obstacle,
            pair_model::Cell::Tile(id) => Cell::Tile(self.alphabet.kind(id)),
        }
    }

    /// Each tile's cell and kind, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Coord, Kind<'_>)> + Clone {
        let tiles = self.position.tiles();
        tiles.map(|(cell, id)| (cell, self.alphabet.kind(id)))
    }

    /// The number of tiles.
    pub fn tile_count(&self) -> usize {
        self.position.tile_count()
    }

    /// Whether the last gravity would move no tile, as after any removal. Tiles that start in mid-air
    /// stay there until the first.
    pub fn is_settled(&self) -> bool {
        self.position.is_settled()
    }

    pub(crate) fn from_cells(cells: CellList, rules: Rules) -> Result<Self, Error> {
        let (position, alphabet) = cells.finish(&rules)?;
        Self {
            position,
            alphabet,
            rules,
        }
        .paired()
    }

    pub(crate) fn rows(
        &self,
    ) -> impl Iterator<Item = impl Iterator<Item = Cell<'_>> + Clone> + Clone {
        let (rows, cols) = (self.size().rows() as i32, self.size().cols() as i32);
        (0..rows).map(move |row| (0..cols).map(move |col| self.cell(Coord::new(row, col))))
    }

    #[doc(hidden)]
    pub fn has_only_characters(&self) -> bool {
        matches!(self.alphabet, Alphabet::Letters)
            || self.tiles().all(|(_, kind)| kind.as_char().is_some())
    }

    fn paired(self) -> Result<Self, Error> {
        let position = &self.position;
        let unpaired = position
            .unpaired_tile()
            .map(|cell| (cell, position.cell(cell)));
        let Some((cell, pair_model::Cell::Tile(id))) = unpaired else {
            return Ok(self);
        };
        let matching = position
            .tiles()
            .filter(|&(_, other)| position.rules().matches(id, other));
        Err(Error::Unpaired {
            cell,
            kind: self.alphabet.kind(id).text().into(),
            count: matching.count(),
        })
    }
}

/// Boards are equal if their rules and cells are, however they were read.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size()
            && self.rules == other.rules
            && self.rows().flatten().eq(other.rows().flatten())
    }
}

impl Eq for Board {}
