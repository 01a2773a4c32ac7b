//! Reads JSON records. The puzzle crates know their fields; this adds `id` and the rule flags.

mod error;
mod fields;

use std::ops::Range;

use serde::de::DeserializeOwned;
use serde::{Deserializer as _, Serialize};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Map, Value};

pub(crate) use self::error::RecordError;
use self::fields::{RecordVisitor, find_field};

#[derive(Debug)]
pub(crate) struct Record<'a, B> {
    pub(crate) id: Option<&'a RawValue>,
    pub(crate) board: B,
}

/// Any JSON value, kept as it was written so that `1.0` and a 30-digit number come back the same.
#[derive(Debug, Serialize)]
pub(crate) struct Id(Box<RawValue>);

impl Id {
    pub(crate) fn new(id: &RawValue) -> Self {
        // These can stand only between tokens, and a result must keep to one line.
        let breaks = ['\n', '\r', '\t'];
        let one_line = (id.get().contains(breaks)).then(|| id.get().replace(breaks, ""));
        let one_line = one_line.and_then(|text| RawValue::from_string(text).ok());
        Self(one_line.unwrap_or_else(|| id.to_owned()))
    }
}

/// What flags say in place of a record's own fields. They act before the board is checked, since
/// the rules decide which boards are valid.
#[derive(Debug, Default)]
pub(crate) struct Overrides(Map<String, Value>);

impl Overrides {
    pub(crate) fn set_rule(&mut self, name: &str, value: Option<impl Into<Value>>) {
        if let Some(value) = value {
            self.0.entry("rules").or_insert(Value::Null)[name] = value.into();
        }
    }
}

/// Where a record starts in `text`: at `{"name":`, which no array literal has.
pub(crate) fn find(text: &str) -> Option<usize> {
    memchr::memchr_iter(b'{', text.as_bytes()).find(|&start| {
        let key = text[start + 1..].trim_ascii_start().strip_prefix('"');
        let after_key = key.and_then(|key| key.split_once('"'));
        after_key.is_some_and(|(_, rest)| rest.trim_ascii_start().starts_with(':'))
    })
}

/// A field of a record that is not JSON, such as a Python or JavaScript object. Taking only the
/// board out of such a text would solve another puzzle.
pub(crate) fn find_loose_field(text: &str) -> Option<Range<usize>> {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\'' | '"' | '‘' | '’' | '“' | '”');
    let is_field = |span: &Range<usize>| {
        text[span.end..]
            .trim_start_matches(is_padding)
            .starts_with(':')
            && text[..span.start]
                .trim_end_matches(is_padding)
                .ends_with(['{', ','])
    };
    let names = [
        "rules",
        "target",
        "mirrors",
        "walls",
        "robots",
        "goal",
        "travelled",
    ];
    names.into_iter().find_map(|name| {
        let starts = memchr::memmem::find_iter(text.as_bytes(), name);
        starts.map(|start| start..start + name.len()).find(is_field)
    })
}

/// Reads a text that is one record and nothing more.
pub(crate) fn read_line<'a, B: DeserializeOwned>(
    text: &'a str,
    overrides: &Overrides,
) -> Result<Record<'a, B>, RecordError> {
    let mut json = Deserializer::from_str(text);
    let record = json.deserialize_map(RecordVisitor::new(overrides))?;
    json.end()?;
    Ok(record)
}

/// Reads the record that `text` starts with, and gives its length.
pub(crate) fn read_first<'a, B: DeserializeOwned>(
    text: &'a str,
    overrides: &Overrides,
) -> Result<(Record<'a, B>, usize), RecordError> {
    let mut json = Deserializer::from_str(text);
    let record = json.deserialize_map(RecordVisitor::new(overrides))?;
    Ok((record, json.into_iter::<()>().byte_offset()))
}

/// The `id` of a bad record, if the text is JSON as far as that.
pub(crate) fn salvage_id(text: &str) -> Option<Id> {
    find_field(text, &["id"]).map(Id::new)
}
