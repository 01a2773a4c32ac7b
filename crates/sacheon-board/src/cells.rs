//! Turns symbols into a position and the alphabet that names its kinds.

use std::collections::HashMap;
use std::sync::Arc;

use grid_core::{Coord, Size};
use grid_text::is_variation_selector;
use itertools::Itertools;
use pair_model::Position;

use crate::kind::{Alphabet, Name, WordList, classify, classify_letter, classify_number};
use crate::{Cell, Error, Kind, Rules};

// A cell's code is its number, or else one of these, with a code point or a word's index added.
const EMPTY: u32 = 0;
const OBSTACLE: u32 = u32::MAX;
const LETTERS: u32 = 1 << 31;
const WORDS: u32 = LETTERS + char::MAX as u32 + 1;

/// Cells in reading order, four bytes each, gathered before their alphabet is known.
#[derive(Debug, Default)]
pub(crate) struct CellList {
    codes: Vec<u32>,
    words: HashMap<String, u32>,
    rows: usize,
    cols: usize,
    row_start: usize,
    highest_number: u32,
    has_letters: bool,
}

impl CellList {
    pub(crate) fn from_rows<S: AsRef<str>>(rows: &[S]) -> Result<Self, Error> {
        Size::new(rows.len(), 1)?;
        let mut cells = Self::default();
        for row in rows {
            for letter in row.as_ref().chars().filter(|&c| !is_variation_selector(c)) {
                cells.push(classify_letter(letter))?;
            }
            cells.end_row()?;
        }
        // A board of digits is still written as rows.
        cells.has_letters = true;
        Ok(cells)
    }

    /// Calls `push` once for each cell.
    pub(crate) fn from_fn(
        size: Size,
        mut push: impl FnMut(&mut Self, Coord) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let mut cells = Self::default();
        cells.codes.reserve_exact(size.area());
        for row in 0..size.rows() as i32 {
            for col in 0..size.cols() as i32 {
                push(&mut cells, Coord::new(row, col))?;
            }
            cells.end_row()?;
        }
        Ok(cells)
    }

    /// The cell that the next push fills.
    pub(crate) fn next_cell(&self) -> Coord {
        Coord::new(self.rows as i32, (self.codes.len() - self.row_start) as i32)
    }

    pub(crate) fn push_symbol(&mut self, symbol: &str) -> Result<(), Error> {
        self.push(classify(symbol).ok_or_else(|| self.negative(symbol))?)
    }

    #[inline]
    pub(crate) fn push_number(&mut self, number: i32) -> Result<(), Error> {
        self.push(classify_number(number).ok_or_else(|| self.negative(&number.to_string()))?)
    }

    #[cold]
    fn negative(&self, number: &str) -> Error {
        Error::Negative {
            cell: self.next_cell(),
            number: number.to_owned(),
        }
    }

    #[inline]
    pub(crate) fn push(&mut self, cell: Cell) -> Result<(), Error> {
        Size::new(self.rows + 1, self.codes.len() - self.row_start + 1)?;
        let code = match cell {
            Cell::Empty => EMPTY,
            Cell::Obstacle => OBSTACLE,
            Cell::Tile(Kind(Name::Number(number))) => {
                self.highest_number = self.highest_number.max(number);
                number
            }
            Cell::Tile(Kind(Name::Letter(letter))) => {
                self.has_letters = true;
                LETTERS + u32::from(letter)
            }
            Cell::Tile(Kind(Name::Word(word))) => self.word_code(word),
        };
        self.codes.push(code);
        Ok(())
    }

    fn word_code(&mut self, word: &str) -> u32 {
        self.words.get(word).copied().unwrap_or_else(|| {
            let code = WORDS + self.words.len() as u32;
            self.words.insert(word.to_owned(), code);
            code
        })
    }

    pub(crate) fn end_row(&mut self) -> Result<(), Error> {
        let found = self.codes.len() - self.row_start;
        if self.rows == 0 {
            self.cols = found;
        } else if found != self.cols {
            let row = self.rows;
            let expected = self.cols;
            return Err(Error::Ragged {
                row,
                found,
                expected,
            });
        }
        self.rows += 1;
        self.row_start = self.codes.len();
        Size::new(self.rows, 1)?;
        Ok(())
    }

    pub(crate) fn finish(mut self, rules: &Rules) -> Result<(Position, Alphabet), Error> {
        let size = Size::new(self.rows, self.cols)?;
        let mut ids = HashMap::new();
        let alphabet = if self.words.is_empty() && !self.has_letters {
            Alphabet::Numbers
        } else if self.words.is_empty() && self.highest_number <= 9 {
            Alphabet::Letters
        } else {
            let names = self.names();
            let list = WordList::new(names.values().cloned().collect());
            ids.extend(
                names
                    .iter()
                    .filter_map(|(&code, name)| Some((code, list.place_of(name)?))),
            );
            Alphabet::Words(Arc::new(list))
        };
        let cell = |cell: Coord| match self.codes[cell.row as usize * self.cols + cell.col as usize]
        {
            EMPTY => pair_model::Cell::Empty,
            OBSTACLE => pair_model::Cell::Obstacle,
            code => pair_model::Cell::Tile(match alphabet {
                Alphabet::Numbers => code,
                Alphabet::Letters if code < LETTERS => u32::from('0') + code,
                Alphabet::Letters => code - LETTERS,
                Alphabet::Words(_) => ids[&code],
            }),
        };
        Ok((
            Position::from_fn(size, cell, rules.numbered(&alphabet)),
            alphabet,
        ))
    }

    /// The text of each code that is in use.
    fn names(&mut self) -> HashMap<u32, String> {
        let mut names: HashMap<_, _> = self
            .words
            .drain()
            .map(|(word, code)| (code, word))
            .collect();
        for &code in self.codes.iter().filter(|code| (1..WORDS).contains(code)) {
            names
                .entry(code)
                .or_insert_with(|| match code.checked_sub(LETTERS) {
                    Some(letter) => Alphabet::Letters.kind(letter).text().into(),
                    None => code.to_string(),
                });
        }
        // An emoji with and without its variation selector is one kind, spelt with it.
        let bare = |name: &str| name.replace(is_variation_selector, "");
        let selected = names
            .values()
            .filter(|name| name.contains(is_variation_selector));
        let spellings: HashMap<_, _> = selected
            .sorted()
            .map(|name| (bare(name), name.clone()))
            .collect();
        for name in names.values_mut().filter(|_| !spellings.is_empty()) {
            spellings
                .get(&bare(name))
                .inspect(|spelling| name.clone_from(spelling));
        }
        names
    }
}
