//! The fields of a record that need more than a derived reader.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use grid_core::Size;
use grid_text::Quoted;
use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{
    DeserializeSeed, Deserializer, Error, IntoDeserializer, MapAccess, SeqAccess, Unexpected,
    Visitor,
};
use slide_model::Target;

/// A part of a record with a derived reader.
pub(super) trait Fields {
    /// Every key that it may have, or none if unknown keys are to be ignored.
    const KEYS: &[&str];
}

/// Fields written as a map. A derived reader alone would take a list of them too, and would put an
/// unknown key into its message unescaped.
pub(super) struct Map<T>(pub(super) T);

impl<'de, T: Deserialize<'de> + Fields> Deserialize<'de> for Map<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(MapVisitor(PhantomData))
    }
}

struct MapVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de> + Fields> Visitor<'de> for MapVisitor<T> {
    type Value = Map<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object in { }")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Map<T>, A::Error> {
        T::deserialize(MapAccessDeserializer::new(CheckedKeys(map, T::KEYS))).map(Map)
    }
}

struct CheckedKeys<A>(A, &'static [&'static str]);

impl<'de, A: MapAccess<'de>> MapAccess<'de> for CheckedKeys<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        let Self(map, known) = self;
        if known.is_empty() {
            return map.next_key_seed(seed);
        }
        let key = map.next_key::<String>()?.map(|key| {
            if known.contains(&key.as_str()) {
                return seed.deserialize(key.into_deserializer());
            }
            let key = Quoted(&key);
            let known = known.join(", ");
            Err(A::Error::custom(format!(
                "unknown key {key}; expected one of {known}"
            )))
        });
        key.transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.0.next_value_seed(seed)
    }
}

#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct Row<'a>(#[serde(borrow)] Cow<'a, str>);

impl AsRef<str> for Row<'_> {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

/// A row of a `board`: text, or a list of its characters.
pub(super) struct BoardRow<'a>(Cow<'a, str>);

impl AsRef<str> for BoardRow<'_> {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for BoardRow<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Cow::Borrowed("")))
    }
}

impl<'de: 'a, 'a> Visitor<'de> for BoardRow<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string, or a list of characters")
    }

    fn visit_borrowed_str<E>(self, row: &'de str) -> Result<Self, E> {
        Ok(Self(row.into()))
    }

    fn visit_str<E>(self, row: &str) -> Result<Self, E> {
        Ok(Self(row.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut cells: A) -> Result<Self, A::Error> {
        while let Some(cell) = cells.next_element()? {
            self.0.to_mut().push(cell);
        }
        Ok(self)
    }
}

/// Rows, refused as soon as they pass the limit.
pub(super) struct Rows<R>(pub(super) Vec<R>);

impl<'de, R: Deserialize<'de>> Deserialize<'de> for Rows<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::with_capacity(16)))
    }
}

impl<'de, R: Deserialize<'de>> Visitor<'de> for Rows<R> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of rows, each a string")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(row) = rows.next_element()? {
            self.0.push(row);
            Size::new(self.0.len(), 1).map_err(A::Error::custom)?;
        }
        Ok(self)
    }
}

/// A count or an index.
#[derive(Debug, serde::Serialize)]
#[serde(transparent)]
pub struct Whole(pub usize);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_u64(Self(0))
    }
}

impl Visitor<'_> for Whole {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number from 0")
    }

    fn visit_u64<E>(self, number: u64) -> Result<Self, E> {
        Ok(Self(number.try_into().unwrap_or(usize::MAX)))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Self, E> {
        match number.try_into() {
            Ok(number) => self.visit_u64(number),
            Err(_) => Err(E::invalid_value(Unexpected::Signed(number), &self)),
        }
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Self, E> {
        grid_core::visit_whole_number(self, number)
    }
}

pub(super) struct TargetField(pub(super) Target);

impl<'de> Deserialize<'de> for TargetField {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Target::Any))
    }
}

impl Visitor<'_> for TargetField {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a target: a robot's index from 0, or \"any\"")
    }

    fn visit_u64<E>(self, robot: u64) -> Result<Self, E> {
        Ok(Self(Target::Robot(robot.try_into().unwrap_or(usize::MAX))))
    }

    // Some formats have only signed integers.
    fn visit_i64<E: Error>(self, robot: i64) -> Result<Self, E> {
        let index = robot
            .try_into()
            .map_err(|_| E::invalid_value(Unexpected::Signed(robot), &self))?;
        self.visit_u64(index)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Self, E> {
        grid_core::visit_whole_number(self, number)
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Self, E> {
        match name {
            "any" => Ok(Self(Target::Any)),
            _ => Err(E::invalid_value(Unexpected::Str(name), &self)),
        }
    }
}
