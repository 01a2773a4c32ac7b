//! Deserializes a [`Coord`] as an array would be, but with errors that say what a cell looks like.

use core::fmt;

use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, SeqAccess, Visitor};

use crate::Coord;
use crate::read::Scalar;

impl<'de> Deserialize<'de> for Coord {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(2, CoordVisitor)
    }
}

struct CoordVisitor;

impl<'de> Visitor<'de> for CoordVisitor {
    type Value = Coord;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a cell as [row, col]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<Coord, A::Error> {
        let wrong_length = |length| Error::invalid_length(length, &self);
        let Part(row) = parts.next_element()?.ok_or_else(|| wrong_length(0))?;
        let Part(col) = parts.next_element()?.ok_or_else(|| wrong_length(1))?;
        let mut length = 2;
        while let Some(IgnoredAny) = parts.next_element()? {
            length += 1;
        }
        match length {
            2 => Ok(Coord::new(row, col)),
            _ => Err(wrong_length(length)),
        }
    }
}

/// A row or a column.
struct Part(i32);

impl<'de> Deserialize<'de> for Part {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let expected = "a cell as [row, col], in whole numbers of 32 bits";
        let part = Scalar::number(expected, |number| number.try_into().ok());
        deserializer.deserialize_i32(part).map(Self)
    }
}
