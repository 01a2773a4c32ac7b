//! Deserializes an operation from one flat object of options. Serde tells a deserializer the names of
//! a struct's fields, so each struct is handed those that it names, and no list of them is kept by hand.

use grid_input::{message, option, without_place};
use serde::de::value::MapDeserializer;
use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error as _, IntoDeserializer, SeqAccess,
    VariantAccess, Visitor,
};
use serde::{Deserialize, forward_to_deserialize_any};
use serde_json::{Error, Map, Result, Value};

use crate::Options;
use crate::operation::{Operations, Signature};

pub(super) struct Reader<'a> {
    operation: &'a str,
    given: &'a Map<String, Value>,
    /// While the shared options are read, those that apply.
    shared: Option<&'static [&'static [&'static str]]>,
    /// The variants of the enum that was read.
    pub(super) operations: &'static [&'static str],
    /// Every option that the operation has, as far as it has been read.
    pub(super) options: Vec<&'static str>,
    /// The option that was read last, and so the one that an error is about.
    last: &'static str,
}

impl<'a> Reader<'a> {
    pub(super) fn new(operation: &'a str, given: &'a Map<String, Value>) -> Self {
        Self {
            operation,
            given,
            shared: None,
            operations: &[],
            options: Vec::new(),
            last: "",
        }
    }

    pub(super) fn names<O: Operations>() -> &'static [&'static str] {
        let none = Map::new();
        let mut reader = Reader::new("", &none);
        // It fails, but only after it has named its variants.
        let _ = O::deserialize(&mut reader);
        reader.operations
    }

    pub(super) fn read_shared(&mut self, signature: Signature) -> Result<Options> {
        self.shared = Some(signature.shared);
        Options::deserialize(self)
    }

    pub(super) fn fault(&self, error: &Error) -> crate::Error {
        crate::Error::options(message![option(self.last), ": ", without_place(error)])
    }
}

impl<'de> Deserializer<'de> for &mut Reader<'de> {
    type Error = Error;

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        self.operations = variants;
        visitor.visit_enum(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        let first = self.options.len();
        match self.shared {
            Some(shared) => self.options.extend(shared.iter().copied().flatten()),
            None => self.options.extend(fields),
        }
        let given = self.options[first..].iter().filter_map(|&name| {
            self.last = name;
            Some((name, self.given.get(name).filter(|it| !it.is_null())?))
        });
        visitor.visit_map(MapDeserializer::new(given))
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value> {
        Err(Error::custom("an operation holds only structs of options"))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map identifier ignored_any
    }
}

impl<'de> EnumAccess<'de> for &mut Reader<'de> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Self)> {
        let name = IntoDeserializer::<Error>::into_deserializer(self.operation);
        Ok((seed.deserialize(name)?, self))
    }
}

impl<'de> VariantAccess<'de> for &mut Reader<'de> {
    type Error = Error;

    fn unit_variant(self) -> Result<()> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        self.deserialize_struct("", fields, visitor)
    }
}

impl<'de> SeqAccess<'de> for Reader<'de> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        seed.deserialize(self).map(Some)
    }
}
