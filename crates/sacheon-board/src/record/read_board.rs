//! Reads a record as it streams past, so that a board over the limit is refused at once.

use std::fmt;

use grid_core::read::{Any, RowSink, Rows};
use grid_core::{Coord, Size};
use itertools::Itertools;
use serde::Deserialize;
use serde::de::{Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor};

use crate::cells::CellList;
use crate::{Board, Cell, Kind, Rules};

const NO_BOARD: &str = "no board: a record needs \"board\" or \"tiles\"";
const MIXED_ROWS: &str = "the rows of \"board\" must be all strings or all lists of cells";

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Key {
    Board,
    Tiles,
    Rules,
    #[serde(other)]
    Other,
}

/// Reads a record with `board` or `tiles`, and optional `rules`. Other fields are ignored.
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_record(deserializer).map_err(|(error, _)| error)
    }
}

impl Board {
    /// What `Deserialize` does, for a reader that points at faults.
    ///
    /// # Errors
    ///
    /// If the record is not a valid board: the error, and the cell at fault if there is one. For a
    /// row of the wrong length that is the cell past its end.
    pub fn from_record<'de, D: Deserializer<'de>>(
        record: D,
    ) -> Result<Self, (D::Error, Option<Coord>)> {
        let mut at_fault = None;
        let board = record.deserialize_map(Record(&mut at_fault));
        board.map_err(|error| (error, at_fault))
    }
}

/// Has the place for the cell at fault, since serde's errors hold only words.
struct Record<'a>(&'a mut Option<Coord>);

impl<'de> Visitor<'de> for Record<'_> {
    type Value = Board;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a record with \"board\" or \"tiles\"")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Board, A::Error> {
        let mut rows = None;
        let mut cells = None;
        let mut rules = None;
        while let Some(key) = map.next_key()? {
            match key {
                Key::Board if rows.is_some() => return Err(A::Error::duplicate_field("board")),
                Key::Tiles if cells.is_some() => return Err(A::Error::duplicate_field("tiles")),
                Key::Rules if rules.is_some() => return Err(A::Error::duplicate_field("rules")),
                Key::Board | Key::Tiles if rows.is_some() || cells.is_some() => {
                    return Err(A::Error::custom(
                        "a record has \"board\" or \"tiles\", not both",
                    ));
                }
                Key::Board => {
                    let rows = rows.insert(BoardRows::default());
                    let expected = "a list of rows such as [\"AB\",\"BA\"]";
                    let read = map.next_value_seed(Any(Rows(rows, expected)));
                    read.inspect_err(|_| *self.0 = rows.nested.as_ref().map(CellList::next_cell))?;
                }
                Key::Tiles => {
                    let cells = cells.insert(CellList::default());
                    let expected = "a list of rows such as [[1,2],[2,1]]";
                    let read = map.next_value_seed(Any(Rows(cells, expected)));
                    read.inspect_err(|_| *self.0 = Some(cells.next_cell()))?;
                }
                Key::Rules => rules = Some(map.next_value::<Option<Rules>>()?),
                Key::Other => map.next_value().map(|IgnoredAny| ())?,
            }
        }
        let rules = rules.flatten().unwrap_or_default();
        let nested = rows.as_mut().and_then(|rows| rows.nested.take());
        let board = match (cells.or(nested), rows) {
            (Some(cells), _) => Board::from_cells(cells, rules),
            (None, Some(rows)) => Board::from_rows(&rows.slices(), rules),
            (None, None) => return Err(A::Error::custom(NO_BOARD)),
        };
        board
            .inspect_err(|error| *self.0 = at_fault(error))
            .map_err(A::Error::custom)
    }
}

fn at_fault(error: &crate::Error) -> Option<Coord> {
    match *error {
        crate::Error::Ragged { row, found, .. } => Some(Coord::new(row as i32, found as i32)),
        _ => error.cell(),
    }
}

/// Rows of text in one allocation.
#[derive(Default)]
struct BoardRows {
    text: String,
    ends: Vec<usize>,
    /// In their place, if the rows are lists of cells.
    nested: Option<CellList>,
}

impl BoardRows {
    fn slices(&self) -> Vec<&str> {
        let bounds = [0].iter().chain(&self.ends).tuple_windows();
        bounds
            .map(|(&start, &end)| &self.text[start..end])
            .collect()
    }
}

impl<'de> RowSink<'de> for BoardRows {
    const EXPECTED: &'static str = "a row of text such as \"AB\"";

    fn push_text<E: Error>(&mut self, row: &str) -> Result<(), E> {
        let Self { text, ends, nested } = self;
        if nested.is_some() {
            return Err(E::custom(MIXED_ROWS));
        }
        let cols = if row.len() > Size::MAX_SIDE {
            row.chars().count()
        } else {
            1
        };
        Size::new(ends.len() + 1, cols).map_err(E::custom)?;
        if ends.is_empty() {
            // Most boards are about square.
            text.reserve(row.len() * row.len().min(256));
        }
        text.push_str(row);
        ends.push(text.len());
        Ok(())
    }

    fn push_cells<A: SeqAccess<'de>>(&mut self, cells: A) -> Result<(), A::Error> {
        if !self.ends.is_empty() {
            return Err(A::Error::custom(MIXED_ROWS));
        }
        self.nested.get_or_insert_default().push_cells(cells)
    }
}

impl<'de> RowSink<'de> for CellList {
    const EXPECTED: &'static str = "a row of cells such as [1,2]";

    fn push_cells<A: SeqAccess<'de>>(&mut self, mut cells: A) -> Result<(), A::Error> {
        while cells.next_element_seed(Any(Tile(self)))?.is_some() {}
        self.end_row().map_err(A::Error::custom)
    }
}

/// Not a `Scalar`, since it may be an object, goes into the list uncopied, and names its cell.
struct Tile<'a>(&'a mut CellList);

impl<'de> Visitor<'de> for Tile<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a whole number or a word at {}", self.0.next_cell())
    }

    fn visit_str<E: Error>(self, symbol: &str) -> Result<(), E> {
        self.0.push_symbol(symbol).map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        match (
            map.next_entry::<String, String>()?,
            map.next_key::<IgnoredAny>()?,
        ) {
            (Some((key, name)), None) if key == "tile" && !name.is_empty() => self
                .0
                .push(Cell::Tile(Kind::bearing(&name)))
                .map_err(A::Error::custom),
            _ => Err(A::Error::invalid_type(Unexpected::Map, &self)),
        }
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        grid_core::visit_whole_number(self, number)
    }

    #[inline]
    fn visit_i64<E: Error>(self, number: i64) -> Result<(), E> {
        match number.try_into() {
            Ok(number) => self.0.push_number(number).map_err(E::custom),
            Err(_) => self.visit_str(&number.to_string()),
        }
    }

    #[inline]
    fn visit_u64<E: Error>(self, number: u64) -> Result<(), E> {
        match number.try_into() {
            Ok(number) => self.visit_i64(number),
            Err(_) => self.visit_str(&number.to_string()),
        }
    }
}
