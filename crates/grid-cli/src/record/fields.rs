//! Hands a record's fields to a board's own reader in one pass, with `id` taken out and the
//! overrides put in.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{
    DeserializeOwned, DeserializeSeed, Error, IgnoredAny, IntoDeserializer, MapAccess, Visitor,
};
use serde::{Deserialize, Deserializer as _};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Map, Value};

use super::{Overrides, Record};

const EXPECTED: &str = "a record such as {\"board\":[...]}";

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

pub(super) struct RecordVisitor<'o, B>(&'o Overrides, PhantomData<B>);

impl<'o, B> RecordVisitor<'o, B> {
    pub(super) fn new(overrides: &'o Overrides) -> Self {
        Self(overrides, PhantomData)
    }
}

impl<'de, B: DeserializeOwned> Visitor<'de> for RecordVisitor<'_, B> {
    type Value = Record<'de, B>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(EXPECTED)
    }

    fn visit_map<A: MapAccess<'de>>(self, written: A) -> Result<Self::Value, A::Error> {
        let mut fields = Fields {
            written: Some(written),
            id: None,
            unused: self.0.0.iter().collect(),
            next_value: None,
        };
        let board = B::deserialize(MapAccessDeserializer::new(&mut fields))?;
        let id = fields.id;
        Ok(Record { id, board })
    }
}

struct Fields<'de, 'o, A> {
    /// The record's own fields, until they end.
    written: Option<A>,
    id: Option<&'de RawValue>,
    /// Overrides of fields that have not come yet. Those left at the end are added.
    unused: Vec<(&'o String, &'o Value)>,
    next_value: Option<&'o Value>,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Fields<'de, '_, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        while let Some(written) = &mut self.written {
            match written.next_key()? {
                None => self.written = None,
                Some(Key(key)) if key == "id" => {
                    if self.id.replace(written.next_value()?).is_some() {
                        return Err(Error::duplicate_field("id"));
                    }
                }
                Some(Key(key)) => {
                    let index = self.unused.iter().position(|(name, _)| **name == key);
                    self.next_value = index.map(|index| self.unused.remove(index).1);
                    return seed.deserialize(key.into_deserializer()).map(Some);
                }
            }
        }
        let Some((name, value)) = self.unused.pop() else {
            return Ok(None);
        };
        self.next_value = Some(value);
        seed.deserialize(name.as_str().into_deserializer())
            .map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        let value = match (&mut self.written, self.next_value.take()) {
            (Some(written), None) => return written.next_value_seed(seed),
            (Some(written), Some(Value::Object(flags))) => {
                let mut rules = written
                    .next_value::<Option<Map<_, _>>>()?
                    .unwrap_or_default();
                rules.extend(flags.clone());
                Value::Object(rules)
            }
            (Some(written), Some(value)) => written.next_value().map(|IgnoredAny| value.clone())?,
            (None, value) => value.cloned().unwrap_or_default(),
        };
        seed.deserialize(value).map_err(Error::custom)
    }
}

/// The first field with one of `names` in the object that `text` starts with, whatever follows it.
pub(super) fn find_field<'a>(text: &'a str, names: &[&str]) -> Option<&'a RawValue> {
    struct Finder<'de, 'f>(&'f [&'f str], &'f mut Option<&'de RawValue>);

    impl<'de> Visitor<'de> for Finder<'de, '_> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(EXPECTED)
        }

        fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
            while let Some((Key(key), value)) = fields.next_entry()? {
                if self.0.contains(&&*key) {
                    *self.1 = Some(value);
                    break;
                }
            }
            Ok(())
        }
    }

    let mut found = None;
    // Stopping early is an error to the parser, and so is the fault that brought us here.
    let _ = Deserializer::from_str(text).deserialize_map(Finder(names, &mut found));
    found
}
