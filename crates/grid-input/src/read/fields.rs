//! Hands a record's fields to a board's own reader in one pass, with `id` taken out and the
//! overrides put in.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use grid_core::Coord;
use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, Error, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer as _};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Map, Value};

use super::{FromRecord, plain};

const EXPECTED: &str = "a record such as {\"board\":[...]}";

type Rules = Map<String, Value>;

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

/// A record's, before any is replaced.
#[derive(Deserialize)]
#[serde(transparent)]
struct OwnRules(#[serde(deserialize_with = "crate::options::rules")] Rules);

/// What a record has that its board does not keep.
#[derive(Default)]
pub(super) struct Seen<'de> {
    pub(super) id: Option<&'de RawValue>,
    /// The first rule that stands beside the board, where any unknown field is ignored.
    pub(super) misplaced_rule: Option<&'static str>,
    pub(super) has_game_id: bool,
    /// Whether it has `goals` or `gems`, which a board may have ignored.
    pub(super) has_cell_lists: bool,
}

pub(super) struct RecordVisitor<'a, B> {
    overrides: &'a Rules,
    at_fault: &'a mut Option<Coord>,
    board: PhantomData<B>,
}

impl<'a, B> RecordVisitor<'a, B> {
    pub(super) fn new(overrides: &'a Rules, at_fault: &'a mut Option<Coord>) -> Self {
        Self {
            overrides,
            at_fault,
            board: PhantomData,
        }
    }
}

impl<'de, B: FromRecord> Visitor<'de> for RecordVisitor<'_, B> {
    type Value = (Seen<'de>, B);

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(EXPECTED)
    }

    fn visit_map<A: MapAccess<'de>>(self, written: A) -> Result<Self::Value, A::Error> {
        let mut fields = Fields {
            written: Some(written),
            seen: Seen::default(),
            rules: B::rule_names(),
            overrides: self.overrides,
            are_pending: !self.overrides.is_empty(),
            is_at_rules: false,
        };
        let board = B::read(MapAccessDeserializer::new(&mut fields)).map_err(|(error, cell)| {
            *self.at_fault = cell;
            error
        })?;
        Ok((fields.seen, board))
    }
}

struct Fields<'de, 'a, A> {
    /// The record's own fields, until they end.
    written: Option<A>,
    seen: Seen<'de>,
    /// The names of the puzzle's rules.
    rules: &'static [&'static str],
    overrides: &'a Rules,
    /// Whether they have yet to be put in. A record with no `rules` gets them at its end.
    are_pending: bool,
    is_at_rules: bool,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Fields<'de, '_, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        let mut key = self.are_pending.then_some(Cow::from("rules"));
        while let Some(written) = &mut self.written {
            match written.next_key()? {
                None => self.written = None,
                Some(Key(name)) if name == "id" => {
                    if self.seen.id.replace(written.next_value()?).is_some() {
                        return Err(Error::duplicate_field("id"));
                    }
                }
                Some(Key(name)) => {
                    let is_ignored =
                        |rule: &&str| *rule == name && !self.overrides.contains_key(*rule);
                    let rule = self.rules.iter().copied().find(is_ignored);
                    self.seen.misplaced_rule = self.seen.misplaced_rule.or(rule);
                    self.seen.has_game_id |= name == "game_id";
                    self.seen.has_cell_lists |= name == "goals" || name == "gems";
                    key = Some(name);
                    break;
                }
            }
        }
        self.is_at_rules = key.as_deref() == Some("rules");
        key.map(|key| seed.deserialize(key.into_deserializer()))
            .transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        let is_overridden = self.is_at_rules && std::mem::take(&mut self.are_pending);
        let mut rules = match &mut self.written {
            Some(written) if !is_overridden => return written.next_value_seed(seed),
            Some(written) => written.next_value::<OwnRules>()?.0,
            None => Rules::new(),
        };
        rules.extend(self.overrides.clone());
        seed.deserialize(Value::Object(rules))
            .map_err(Error::custom)
    }
}

/// The first field with one of `names` in the object that `text` starts with, whatever follows it.
pub(crate) fn find_field<'a>(text: &'a str, names: &[&str]) -> Option<&'a RawValue> {
    let mut found = None;
    let look = |key: &RawValue, value| {
        found = Some(value).filter(|_| names.contains(&&*plain(key)));
        found.is_none()
    };
    // Stopping early is an error to the parser, and so is the fault that brought us here.
    let _ = Deserializer::from_str(text).deserialize_map(EachField(look));
    found
}

/// The names and values of the object that is all of `text`, as they are written.
pub(crate) fn all_fields(text: &str) -> serde_json::Result<Vec<(&RawValue, &RawValue)>> {
    let mut fields = Vec::new();
    let mut json = Deserializer::from_str(text);
    json.deserialize_map(EachField(|key, value| {
        fields.push((key, value));
        true
    }))?;
    json.end().map(|()| fields)
}

/// Gives each field to a function, for as long as that returns true.
pub(super) struct EachField<F>(pub(super) F);

impl<'de, F: FnMut(&'de RawValue, &'de RawValue) -> bool> Visitor<'de> for EachField<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(EXPECTED)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<(), A::Error> {
        while (fields.next_entry()?).is_some_and(|(key, value)| self.0(key, value)) {}
        Ok(())
    }
}
