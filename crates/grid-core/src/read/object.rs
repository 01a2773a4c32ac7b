use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use core::fmt;

use serde::de::value::{self, MapAccessDeserializer};
use serde::de::{DeserializeSeed, Error, IntoDeserializer, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

/// Reads a struct that derives `Deserialize` from an object. The derived reader alone would take a
/// list too, and would put an unknown key into its message unescaped.
#[derive(Debug)]
pub struct Object<T> {
    expected: &'static str,
    describe_unknown: Option<fn(&str) -> String>,
    from_name: Option<FromName<T>>,
}

type FromName<T> = fn(&str) -> Result<T, String>;

impl<T> Object<T> {
    /// Ignores unknown keys.
    pub fn new(expected: &'static str) -> Self {
        Self {
            expected,
            describe_unknown: None,
            from_name: None,
        }
    }

    /// Refuses a key that is not a field. `describe_unknown` starts the message, and escapes the key.
    pub fn with_known_keys(mut self, describe_unknown: fn(&str) -> String) -> Self {
        self.describe_unknown = Some(describe_unknown);
        self
    }

    /// Takes a name in place of the object. The error of `from_name` is the whole message.
    pub fn or_name(mut self, from_name: FromName<T>) -> Self {
        self.from_name = Some(from_name);
        self
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Object<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<T, E> {
        match self.from_name {
            Some(from_name) => from_name(name).map_err(E::custom),
            None => Err(E::invalid_type(Unexpected::Str(name), &self)),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        let Some(describe_unknown) = self.describe_unknown else {
            return T::deserialize(MapAccessDeserializer::new(map));
        };
        T::deserialize(MapAccessDeserializer::new(KnownKeys {
            map,
            names: field_names::<T>(),
            describe_unknown,
        }))
    }
}

struct KnownKeys<A> {
    map: A,
    names: &'static [&'static str],
    describe_unknown: fn(&str) -> String,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de, A: MapAccess<'de>> MapAccess<'de> for KnownKeys<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        let Some(Key(key)) = self.map.next_key()? else {
            return Ok(None);
        };
        if !self.names.contains(&&*key) {
            let unknown = (self.describe_unknown)(&key);
            let names = self.names.join(", ");
            let message = format!("{unknown}; expected one of {names}");
            return Err(Error::custom(message));
        }
        seed.deserialize(key.into_deserializer()).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.map.next_value_seed(seed)
    }
}

/// The keys of a struct that derives `Deserialize` and flattens no field. It allocates nothing.
pub fn field_names<'de, T: Deserialize<'de>>() -> &'static [&'static str] {
    let mut names: &[&str] = &[];
    // A derived reader states its fields before it reads, so the error that stops it does not matter.
    let _ = T::deserialize(FieldProbe(&mut names));
    names
}

struct FieldProbe<'a>(&'a mut &'static [&'static str]);

impl<'de> Deserializer<'de> for FieldProbe<'_> {
    type Error = value::Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
        Err(Error::custom(""))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        *self.0 = fields;
        self.deserialize_any(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
