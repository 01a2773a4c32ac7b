//! The fields of a record that need more than a derived reader.

use std::borrow::Cow;

use grid_core::read::{Object, RowSink, Rows, Scalar, count};
use grid_core::{Coord, Size};
use grid_text::Quoted;
use serde::de::{Error, IgnoredAny, SeqAccess, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use slide_model::Target;

pub(super) const AN_OBJECT: &str = "an object in { }";

/// A struct written as an object with no keys but its fields.
#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct Map<T>(pub(super) T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Map<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let unknown = |key: &str| format!("unknown key {}", Quoted(key));
        let object = Object::new(AN_OBJECT).with_known_keys(unknown);
        deserializer.deserialize_map(object).map(Self)
    }
}

/// A list of cells under a name that authors may have used for a field of their own. Its form is
/// checked only if the record needs it.
#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum LateCells {
    Cells(Vec<Coord>),
    Other(IgnoredAny),
}

impl LateCells {
    pub(super) fn cells(&self, name: &str) -> Result<&[Coord], String> {
        match self {
            Self::Cells(cells) => Ok(cells),
            Self::Other(_) => Err(format!(
                "expected \"{name}\" to be a list of cells, each [row, col]"
            )),
        }
    }
}

/// Rows of text, refused as soon as they pass the limit.
pub(super) struct TextRows<'a, const TAKES_LISTS: bool>(pub(super) Vec<Cow<'a, str>>);

/// A row of a `board` may also be a list of its characters.
pub(super) type BoardRows<'a> = TextRows<'a, true>;
pub(super) type WallRows<'a> = TextRows<'a, false>;

impl<'a, const TAKES_LISTS: bool> TextRows<'a, TAKES_LISTS> {
    fn push<E: Error>(&mut self, row: Cow<'a, str>) -> Result<(), E> {
        Size::new(self.0.len() + 1, 1).map_err(E::custom)?;
        self.0.push(row);
        Ok(())
    }
}

impl<'de: 'a, 'a, const TAKES_LISTS: bool> RowSink<'de> for TextRows<'a, TAKES_LISTS> {
    const EXPECTED: &'static str = match TAKES_LISTS {
        true => "a string, or a list of characters",
        false => "a string",
    };

    fn push_cells<A: SeqAccess<'de>>(&mut self, mut cells: A) -> Result<(), A::Error> {
        if !TAKES_LISTS {
            return Err(Error::invalid_type(Unexpected::Seq, &Self::EXPECTED));
        }
        let mut row = String::new();
        while let Some(cell) = cells.next_element()? {
            row.push(cell);
        }
        self.push(row.into())
    }

    fn push_text<E: Error>(&mut self, text: &str) -> Result<(), E> {
        self.push(text.to_owned().into())
    }

    fn push_borrowed_text<E: Error>(&mut self, text: &'de str) -> Result<(), E> {
        self.push(text.into())
    }
}

impl<'de: 'a, 'a, const TAKES_LISTS: bool> Deserialize<'de> for TextRows<'a, TAKES_LISTS> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut rows = Self(Vec::with_capacity(16));
        deserializer.deserialize_seq(Rows(&mut rows, "a list of rows, each a string"))?;
        Ok(rows)
    }
}

/// A count or an index.
#[derive(Debug, Serialize)]
#[serde(transparent)]
pub struct Whole(pub usize);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let whole = Scalar::number("a whole number from 0", count);
        deserializer.deserialize_u64(whole).map(Self)
    }
}

/// A target as a record has it: a robot's index, or `"any"`.
#[derive(Clone, Copy, Debug)]
pub struct TargetField(pub Target);

impl<'de> Deserialize<'de> for TargetField {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let expected = "a target: a robot's index from 0, or \"any\"";
        let target = Scalar::number(expected, |robot| count(robot).map(Target::Robot))
            .or_word(|word| (word == "any").then_some(Target::Any));
        deserializer.deserialize_any(target).map(Self)
    }
}

impl Serialize for TargetField {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Target::Robot(robot) => robot.serialize(serializer),
            _ => serializer.serialize_str("any"),
        }
    }
}
