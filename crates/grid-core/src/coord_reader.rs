//! Deserializes a [`Coord`] as an array would be, but with errors that say what a cell looks like.

use core::fmt;

use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, SeqAccess, Unexpected, Visitor};

use crate::Coord;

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
        deserializer.deserialize_i32(Self(0))
    }
}

impl Visitor<'_> for Part {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a cell as [row, col], in whole numbers of 32 bits")
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Self, E> {
        let part = number.try_into().map(Self);
        part.map_err(|_| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Self, E> {
        crate::visit_whole_number(self, number)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Self, E> {
        let part = number.try_into().map(Self);
        part.map_err(|_| E::invalid_value(Unexpected::Unsigned(number), &self))
    }
}
