//! Turns rows of symbols into a terrain and the pieces on it.

use grid_core::bits::{self, WORD_BITS};
use grid_core::{BitGrid, BitMatrix, Coord, Size, SizeError};
use slide_model::{CellKind, Rules, Surface, Terrain};

use super::pieces::Pieces;
use super::symbol::Symbol;
use crate::{Error, Legend};

/// Rows of one character a cell.
pub(crate) fn read_rows<S: AsRef<str>>(
    rows: &[S],
    rules: &Rules,
    legend: &Legend,
) -> Result<(Terrain, Pieces), Error> {
    if legend.symbols.iter().len() == 0
        && let Some(read) = ascii_rows(rows, rules)
    {
        return Ok(read);
    }
    // The first fault in reading order is reported, so a row's cells come before the next's length.
    let cells_in = |row: &S| row.as_ref().chars().count();
    let expected = rows.first().map_or(0, cells_in);
    let even = rows.iter().take_while(|row| cells_in(row) == expected);
    let (row, mut symbols) = (
        even.count(),
        rows.iter()
            .flat_map(|row| row.as_ref().split_inclusive(|_| true)),
    );
    Size::new(rows.len(), expected.max(1))?;
    let read = Size::new(row, expected)
        .ok()
        .map(|size| read_symbols(size, |_| symbols.next().unwrap_or_default(), rules, legend));
    match (read.transpose()?, rows.get(row).map(cells_in)) {
        (read, None) => read.ok_or(Error::Size(SizeError::Empty)),
        (_, Some(found)) => {
            Size::new(1, found.max(1))?;
            Err(Error::Ragged {
                row,
                found,
                expected,
            })
        }
    }
}

/// Reads many cells at a time. `None` means that there is a fault.
fn ascii_rows<S: AsRef<str>>(rows: &[S], rules: &Rules) -> Option<(Terrain, Pieces)> {
    let size = Size::new(rows.len(), rows.first()?.as_ref().len()).ok()?;
    let mut cells = Floor::new(size);
    let mut is_sound = true;
    let obstacles = BitGrid::from_row_words(size, |row, obstacles| {
        let bytes = rows[row].as_ref().as_bytes();
        is_sound &= bytes.len() == size.cols();
        for (index, (chunk, obstacles)) in bytes.chunks(WORD_BITS).zip(obstacles).enumerate() {
            let [dots, letters, hashes] = bits::byte_masks(chunk, *b".D#");
            *obstacles = letters | hashes;
            let others = !(dots | *obstacles) & usize::MAX >> (WORD_BITS - chunk.len());
            if others == 0 || !is_sound {
                continue;
            }
            let [ground, pits] = bits::byte_masks(chunk, *b"_X");
            cells.add_surface(Surface::Ground, row, index, ground);
            cells.add_surface(Surface::Pit, row, index, pits);
            for bit in bits::word_ones(others & !ground & !pits) {
                let cell = Coord::new(row as i32, (index * WORD_BITS + bit) as i32);
                let symbol = Symbol::read(chunk[bit], rules);
                is_sound &= symbol.is_some_and(|symbol| cells.add(symbol, cell, rules).is_ok());
                *obstacles |= usize::from(symbol.is_some_and(is_obstacle)) << bit;
            }
        }
    });
    is_sound.then(|| cells.finish(obstacles))
}

/// Asks for each cell's text, in reading order, up to the first fault.
pub(crate) fn read_symbols<S: AsRef<str>>(
    size: Size,
    mut text_of: impl FnMut(Coord) -> S,
    rules: &Rules,
    legend: &Legend,
) -> Result<(Terrain, Pieces), Error> {
    let mut cells = Floor::new(size);
    let mut fault = None;
    let mut read = |cell| {
        let text = text_of(cell);
        let symbol = legend.read(text.as_ref(), rules);
        let symbol = symbol.ok_or_else(|| Error::unknown(text.as_ref(), cell, rules))?;
        cells.add(symbol, cell, rules).map(|()| symbol)
    };
    let obstacles = BitGrid::from_fn(size, |cell| {
        fault.is_none() && (read(cell).map_err(|error| fault = Some(error))).is_ok_and(is_obstacle)
    });
    fault.map_or_else(|| Ok(cells.finish(obstacles)), Err)
}

#[inline]
fn is_obstacle(symbol: Symbol) -> bool {
    symbol.kind == CellKind::Obstacle
}

/// All that has been read but the obstacles.
struct Floor {
    size: Size,
    /// The rows of ground and of pits, once there are any.
    surfaces: [(Surface, Option<BitMatrix>); 2],
    pieces: Pieces,
}

impl Floor {
    fn new(size: Size) -> Self {
        Self {
            size,
            surfaces: [(Surface::Ground, None), (Surface::Pit, None)],
            pieces: Pieces::default(),
        }
    }

    #[inline]
    fn add(&mut self, symbol: Symbol, cell: Coord, rules: &Rules) -> Result<(), Error> {
        let (row, col) = (cell.row as usize, cell.col as usize);
        let surface = symbol.kind.surface();
        self.add_surface(surface, row, col / WORD_BITS, 1 << (col % WORD_BITS));
        self.pieces.add(symbol, cell, rules)
    }

    /// Adds the `cells` of one word of a row.
    #[inline]
    fn add_surface(&mut self, surface: Surface, row: usize, word: usize, cells: usize) {
        for (kind, rows) in &mut self.surfaces {
            if *kind == surface && cells != 0 {
                let new = || BitMatrix::new(self.size.rows(), self.size.cols());
                rows.get_or_insert_with(new).line_mut(row)[word] |= cells;
            }
        }
    }

    fn finish(self, obstacles: BitGrid) -> (Terrain, Pieces) {
        let mut terrain = Terrain::from_obstacles(obstacles);
        for (surface, rows) in self.surfaces {
            let Some(rows) = rows else { continue };
            let copy = |row, words: &mut [usize]| words.copy_from_slice(rows.line(row));
            terrain.set_surfaces(BitGrid::from_row_words(self.size, copy), surface);
        }
        (terrain, self.pieces)
    }
}
