//! Boards as people paste them.

mod drawing;

use grid_core::Size;
use grid_text::{Alphabet, ErrorKind as TextErrorKind};
use slide_model::{CellKind, Rules, Terrain};

use super::cells::{read_rows, read_symbols};
use super::layout::Layout;
use super::pieces::{Pieces, Readable};
use super::symbol::{OPEN, Piece, Symbol, cell_kinds, spelling};
use super::text::looks_like_size;
use crate::{Board, Error, Legend, Room};

/// A [`Board`] that was found in pasted text, and what was left out to find it.
pub type Pasted = grid_text::Pasted<Board>;

/// Why pasted text gives no board.
pub type PasteError = grid_text::PasteError<Error>;

impl Board {
    /// Finds the one board in text from a problem page, source code, a table or a spreadsheet.
    /// The `grid-text` crate lists the forms; what `Display` prints is always one of them.
    ///
    /// ```
    /// use ricochet::{Board, Rules};
    ///
    /// let pasted = Board::from_pasted("Level 3\nboard = ['R.#', '..G']", Rules::default())?;
    /// assert_eq!(pasted.board().to_string(), "R.#\n..G");
    /// assert_eq!(pasted.notes()[0].to_string(), "line 1: skipped `Level 3`");
    ///
    /// let error = Board::from_pasted("R,G\n.,G", Rules::default()).unwrap_err();
    /// assert_eq!(error.span(), Some(6..7));
    /// # Ok::<(), ricochet::PasteError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text has no board, several, an invalid one, or one that can be read in two ways.
    pub fn from_pasted(text: &str, rules: Rules) -> Result<Pasted, PasteError> {
        Self::from_pasted_with(text, rules, &Legend::default())
    }

    /// [`from_pasted`](Self::from_pasted) for a board with other symbols, or without its pieces.
    ///
    /// If a symbol is a space, a quote, a bracket or one of `, ; | /`, the text must be bare rows.
    ///
    /// # Errors
    ///
    /// As `from_pasted`, or if the board shows a piece that the legend places too.
    pub fn from_pasted_with(
        text: &str,
        rules: Rules,
        legend: &Legend,
    ) -> Result<Pasted, PasteError> {
        let reader = Reader {
            text,
            rules,
            legend,
        };
        if let Some(rows) = legend.symbols.bare_rows(text) {
            return reader
                .rows(&rows)
                .map_err(|error| PasteError::of_board(error, None));
        }
        reader.read().map_err(|error| {
            let may_be_marbles =
                !reader.rules.tilt() && text.contains(['O', 'o']) && text.contains(['B', 'b']);
            let rules = Rules::default().with_tilt(true);
            if !may_be_marbles || (Reader { rules, ..reader }).grid::<Board>(&[]).is_err() {
                return error;
            }
            let message = "this board has marbles R and B and a hole O; it needs the tilt rule";
            grid_text::Error::new(TextErrorKind::UnknownSymbol, error.span(), message).into()
        })
    }
}

impl Room {
    /// Finds the one room in text, in any form that [`Board::from_pasted`] reads.
    ///
    /// # Errors
    ///
    /// If the text has no room, several, or one with an unknown or a repeated symbol.
    pub fn from_pasted(text: &str, rules: Rules) -> Result<grid_text::Pasted<Self>, PasteError> {
        let legend = &Legend::for_room();
        let reader = Reader {
            text,
            rules,
            legend,
        };
        let found =
            (reader.as_printed().map(Ok)).or_else(|| drawing::read(text, &reader.rules, legend));
        found.unwrap_or_else(|| reader.grid(&reader.other_cells()))
    }
}

/// The cells that every reading has.
const PLAIN_CELLS: [CellKind; 2] = [CellKind::Ice, CellKind::Obstacle];

/// Titles, sizes, prompts and underlines have the symbols of the other cells too. If a text is no board
/// with them all, it is read with only these, and then with none.
const COMMON_CELLS: [CellKind; 2] = [CellKind::Ground, CellKind::Pit];

/// The symbols of these cells, in either case.
fn symbols_of(kinds: &[CellKind]) -> impl Iterator<Item = char> {
    let upper = kinds
        .iter()
        .flat_map(|&kind| spelling(kind).symbols.chars());
    upper
        .flat_map(|it| {
            [
                Some(it),
                it.is_alphabetic().then(|| it.to_ascii_lowercase()),
            ]
        })
        .flatten()
}

struct Reader<'a> {
    text: &'a str,
    rules: Rules,
    legend: &'a Legend,
}

impl Reader<'_> {
    fn read(&self) -> Result<Pasted, PasteError> {
        let text = self.text;
        if let Some(pasted) = self.as_printed() {
            return self.unless_size(pasted);
        } else if let Some(pasted) = drawing::read(text, &self.rules, self.legend) {
            return pasted;
        } else if self.rules.tilt() {
            return self.grid(&[]);
        }
        let others = self.other_cells();
        let read = |kinds| self.grid(kinds).and_then(|pasted| self.unless_size(pasted));
        let shown = |kinds| symbols_of(kinds).filter(|&it| text.contains(it)).count();
        read(&others).or_else(|error| {
            let readings = [&others[..], &COMMON_CELLS, &[]];
            let differing = readings.windows(2).filter(|it| shown(it[0]) > shown(it[1]));
            let mut readings = differing.map(|pair| read(pair[1]));
            readings.find(Result::is_ok).unwrap_or(Err(error))
        })
    }

    fn other_cells(&self) -> Vec<CellKind> {
        Vec::from_iter(cell_kinds(self.rules.tilt()).filter(|kind| !PLAIN_CELLS.contains(kind)))
    }

    /// Refuses a board whose first row was written like `2x3`.
    fn unless_size(&self, pasted: Pasted) -> Result<Pasted, PasteError> {
        let row = Layout::of(pasted.board()).row(0);
        let is_row = |line: &&str| line.trim().eq_ignore_ascii_case(&row);
        let line = looks_like_size(&row).then(|| self.text.lines().find(is_row));
        let Some(line) = line.flatten() else {
            return Ok(pasted);
        };
        let start = line.as_ptr().addr() - self.text.as_ptr().addr();
        let message = "this line could be a size, or robots and a pit; remove the size, or use the walled form";
        Err(grid_text::Error::new(
            TextErrorKind::Ambiguous,
            Some(start..start + line.len()),
            message,
        )
        .into())
    }

    /// Rows and nothing else. A lone row such as `1G` is too short to be told from a title.
    fn as_printed<B: Readable>(&self) -> Option<grid_text::Pasted<B>> {
        let text = Some(self.text).filter(|text| text.len() <= grid_text::MAX_BYTES)?;
        let lines = grid_text::board_lines(text.trim_end_matches(['\r', '\n']));
        self.rows(&Vec::from_iter(lines.take(Size::MAX_SIDE + 1)))
            .ok()
    }

    fn rows<B: Readable>(&self, rows: &[&str]) -> Result<grid_text::Pasted<B>, Error> {
        let board = self.finish(read_rows(rows, &self.rules, self.legend)?)?;
        Ok(grid_text::Pasted::new(board, Vec::new()))
    }

    /// Reads the text as pieces, ice, obstacles and these `cells`.
    fn grid<B: Readable>(&self, cells: &[CellKind]) -> Result<grid_text::Pasted<B>, PasteError> {
        let pieces = match self.rules.tilt() {
            true => "RBOrbo",
            false => "GR12345678gr",
        };
        let mut empty = String::from_iter(symbols_of(&[CellKind::Ice]));
        let mut others =
            String::from_iter(symbols_of(cells).chain(symbols_of(&[CellKind::Obstacle])));
        others += pieces;
        others.extend(self.legend.is_for_room.then_some(char::from(OPEN)));
        let mut has_words = false;
        for (symbol, role) in self.legend.symbols.iter() {
            match (symbol.chars().count(), role) {
                (1, role) if role == Symbol::bare(CellKind::Ice) => empty += symbol,
                (1, _) => others += symbol,
                _ => has_words = true,
            }
        }
        let alphabet = match Alphabet::closed(&empty, &others) {
            _ if has_words => Alphabet::open(&empty, &others),
            closed if *self.legend != Legend::default() => closed,
            closed if self.rules.tilt() => closed.whole_when(has_marble_and_hole),
            closed if self.rules.paint() => closed.whole_when(|cells| is_whole(cells, true)),
            closed => closed.whole_when(|cells| is_whole(cells, false)),
        };
        let grid = grid_text::read(self.text, alphabet)?;
        let mut symbols = grid.rows().flatten();
        let symbol = |_| symbols.next().unwrap_or_default();
        let read = read_symbols(grid.size(), symbol, &self.rules, self.legend);
        let board = read.and_then(|read| self.finish(read)).map_err(|error| {
            let span = error.cell().and_then(|cell| grid.span(cell));
            PasteError::of_board(error, span)
        })?;
        Ok(grid_text::Pasted::new(
            board,
            self.legend.symbols.notes(&grid),
        ))
    }

    fn finish<B: Readable>(&self, (terrain, mut pieces): (Terrain, Pieces)) -> Result<B, Error> {
        pieces.add_unshown(&self.legend.robots, self.legend.goal.as_slice())?;
        B::from_parts(terrain, pieces, self.rules.clone())
    }
}

fn has_marble_and_hole(cells: &mut dyn Iterator<Item = &str>) -> bool {
    let mut missing = vec!["R", "O"];
    cells.for_each(|cell| missing.retain(|piece| !piece.eq_ignore_ascii_case(cell)));
    missing.is_empty()
}

/// Whether there are robots, all different, with something to win by and no more goals than robots.
fn is_whole(cells: &mut dyn Iterator<Item = &str>, is_paint: bool) -> bool {
    let rules = Rules::default();
    let mut robots = Vec::new();
    let mut goals = 0;
    let mut has_gems = is_paint;
    for cell in cells {
        let &[byte] = cell.as_bytes() else {
            return false;
        };
        let Some(Symbol { kind, piece }) = Symbol::read(byte, &rules) else {
            return false;
        };
        has_gems |= kind == CellKind::Gem;
        match piece {
            Some(Piece::Goal) => goals += 1,
            Some(robot) if robots.contains(&robot) => return false,
            robot => robots.extend(robot),
        }
    }
    !robots.is_empty() && goals <= robots.len() && (goals > 0 || has_gems)
}
