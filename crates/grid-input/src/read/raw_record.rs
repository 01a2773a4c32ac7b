//! The fields that a record has besides its board, such as the moves to replay.

use serde::de::{DeserializeOwned, Deserializer as _};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::fields::EachField;
use super::{json, plain, without_place};
use crate::error::{Error, Result, span_in};

/// The fields of the record in a text, as they are written. A text with no record has none.
#[derive(Debug)]
pub struct RawRecord<'a> {
    text: &'a str,
    fields: Vec<(String, &'a RawValue)>,
}

impl<'a> RawRecord<'a> {
    /// Finds the fields, up to any fault in the JSON. The reader of the board reports that.
    pub fn in_text(text: &'a str) -> Self {
        let mut fields = Vec::new();
        let record = json::find(text).map_or("", |start| &text[start..]);
        let _ = Deserializer::from_str(record).deserialize_map(EachField(|key, value| {
            fields.push((plain(key), value));
            true
        }));
        Self { text, fields }
    }

    /// The JSON of a field, if the record has it.
    ///
    /// # Errors
    ///
    /// If it has the field twice.
    pub fn get(&self, name: &str) -> Result<Option<&'a str>> {
        let named = self.fields.iter().filter(|(key, _)| key == name);
        let mut values = named.map(|(_, value)| value.get());
        let first = values.next();
        match values.next() {
            Some(second) => Err(self.fault(second, &format!("duplicate field `{name}`"))),
            None => Ok(first),
        }
    }

    /// Its `moves`, unless they are missing or null.
    ///
    /// # Errors
    ///
    /// If they are not a list, or one of them is not a move.
    pub fn moves<M: DeserializeOwned>(&self) -> Result<Option<Vec<M>>> {
        let Some(moves) = self.get("moves")?.filter(|&json| json != "null") else {
            return Ok(None);
        };
        let list: Vec<&RawValue> = serde_json::from_str(moves)
            .map_err(|_| self.fault(moves, "expected \"moves\" to be a list of moves"))?;
        let read = |(number, json): (usize, &str)| {
            let bad =
                |error| self.fault(json, &format!("move {number}: {}", without_place(&error)));
            serde_json::from_str(json).map_err(bad)
        };
        let moves = (1..).zip(list.into_iter().map(RawValue::get)).map(read);
        moves.collect::<Result<_>>().map(Some)
    }

    /// An error in `json`, which is what [`get`](Self::get) gave or a part of that.
    pub fn fault(&self, json: &str, message: &str) -> Error {
        Error::input(self.text, Some(span_in(self.text, json)), message)
    }
}
