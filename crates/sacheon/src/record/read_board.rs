//! Reads a record as it streams past, so that a board over the limit is refused at once.

use std::fmt;

use grid_core::Size;
use itertools::Itertools;
use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::read::Cells;
use crate::{Board, Rules};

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
        deserializer.deserialize_map(Record)
    }
}

struct Record;

impl<'de> Visitor<'de> for Record {
    type Value = Board;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a record with \"board\" or \"tiles\"")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Board, A::Error> {
        let (mut rows, mut cells, mut rules) = (None, None, None);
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
                Key::Board => map.next_value_seed(Any(BoardRows(rows.insert(Rows::default()))))?,
                Key::Tiles => map.next_value_seed(Any(TileRows(cells.insert(Cells::default()))))?,
                Key::Rules => rules = Some(map.next_value::<Option<Rules>>()?),
                Key::Other => map.next_value().map(|IgnoredAny| ())?,
            }
        }
        let rules = rules.flatten().unwrap_or_default();
        match (rows, cells) {
            (Some(rows), _) => Board::from_rows(&rows.slices(), rules).map_err(A::Error::custom),
            (_, Some(cells)) => Board::from_cells(cells, rules).map_err(A::Error::custom),
            _ => Err(A::Error::custom(
                "no board: a record needs \"board\" or \"tiles\"",
            )),
        }
    }
}

/// Hands a visitor whatever value comes next.
struct Any<V>(V);

impl<'de, V: Visitor<'de>> DeserializeSeed<'de> for Any<V> {
    type Value = V::Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<V::Value, D::Error> {
        deserializer.deserialize_any(self.0)
    }
}

/// Rows of text in one allocation.
#[derive(Default)]
struct Rows {
    text: String,
    ends: Vec<usize>,
}

impl Rows {
    fn slices(&self) -> Vec<&str> {
        let bounds = [0].iter().chain(&self.ends).tuple_windows();
        bounds
            .map(|(&start, &end)| &self.text[start..end])
            .collect()
    }
}

struct BoardRows<'a>(&'a mut Rows);

impl<'de> Visitor<'de> for BoardRows<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of rows such as [\"AB\",\"BA\"]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rows: A) -> Result<(), A::Error> {
        while rows.next_element_seed(Any(BoardRow(self.0)))?.is_some() {}
        Ok(())
    }
}

struct BoardRow<'a>(&'a mut Rows);

impl Visitor<'_> for BoardRow<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a row of text such as \"AB\"")
    }

    fn visit_str<E: Error>(self, row: &str) -> Result<(), E> {
        let Rows { text, ends } = self.0;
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
}

struct TileRows<'a>(&'a mut Cells);

impl<'de> Visitor<'de> for TileRows<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of rows such as [[1,2],[2,1]]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rows: A) -> Result<(), A::Error> {
        while rows.next_element_seed(Any(TileRow(self.0)))?.is_some() {}
        Ok(())
    }
}

struct TileRow<'a>(&'a mut Cells);

impl<'de> Visitor<'de> for TileRow<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a row of cells such as [1,2]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut cells: A) -> Result<(), A::Error> {
        while cells.next_element_seed(Any(Tile(self.0)))?.is_some() {}
        self.0.end_row().map_err(A::Error::custom)
    }
}

struct Tile<'a>(&'a mut Cells);

impl Visitor<'_> for Tile<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a whole number or a word at {}", self.0.next_cell())
    }

    fn visit_str<E: Error>(self, symbol: &str) -> Result<(), E> {
        self.0.push_symbol(symbol).map_err(E::custom)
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
