//! Finds and reads JSON records. The puzzle crates know their fields; this adds `id`.

use std::ops::Range;

use serde::{Deserializer as _, Serialize};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use super::fields::{RecordVisitor, find_field};
use super::json_error::JsonError;
use super::{FromRecord, Reading};
use crate::{OptionValue, Options, message};

/// Any JSON value, kept as it was written so that `1.0` and a 30-digit number come back the same.
#[derive(Clone, Debug, Serialize)]
pub struct Id(Box<RawValue>);

impl Id {
    fn new(id: &RawValue) -> Self {
        // These can stand only between tokens, and a result must keep to one line.
        let breaks = ['\n', '\r', '\t'];
        let one_line = (id.get().contains(breaks)).then(|| id.get().replace(breaks, ""));
        let one_line = one_line.and_then(|text| RawValue::from_string(text).ok());
        Self(one_line.unwrap_or_else(|| id.to_owned()))
    }

    pub(crate) fn plain(&self) -> String {
        plain(&self.0)
    }
}

/// A JSON string without its quotes, or any other value as it is written.
pub(crate) fn plain(value: &RawValue) -> String {
    serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().into())
}

/// Where a record starts in `text`: at `{"name":`, which no array literal has.
pub(super) fn find(text: &str) -> Option<usize> {
    memchr::memchr_iter(b'{', text.as_bytes()).find(|&start| {
        let key = text[start + 1..].trim_ascii_start().strip_prefix('"');
        let after_key = key.and_then(|key| key.split_once('"'));
        after_key.is_some_and(|(_, rest)| rest.trim_ascii_start().starts_with(':'))
    })
}

/// A field of a record that is not JSON, such as a Python or JavaScript object. Taking only the
/// board out of such a text would solve another puzzle.
pub(super) fn find_loose_field(text: &str) -> Option<Range<usize>> {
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
        "last_move",
        "last_axes",
        "painted",
    ];
    names.into_iter().find_map(|name| {
        let starts = memchr::memmem::find_iter(text.as_bytes(), name);
        starts.map(|start| start..start + name.len()).find(is_field)
    })
}

/// Reads the record that `text` starts with, or that `is_whole` of it, and gives its length.
pub(super) fn read<B: FromRecord>(
    text: &str,
    options: &Options,
    is_whole: bool,
) -> Result<(Reading<B>, usize), JsonError> {
    let mut json = Deserializer::from_str(text);
    let mut cell = None;
    let read = json.deserialize_map(RecordVisitor::<B>::new(&options.rules, &mut cell));
    let read = read.and_then(|read| {
        if is_whole {
            json.end().map(|()| read)
        } else {
            Ok(read)
        }
    });
    let (seen, board) = read.map_err(|error| JsonError(error, cell))?;
    let mut notes = Vec::from_iter(seen.misplaced_rule.map(|rule| {
        let remedy = match rule {
            // The commands have no flag for it.
            "portals" => message!["put it in \"rules\""],
            _ => message![
                "put it in \"rules\", or use ",
                OptionValue::rule(rule, Value::Null)
            ],
        };
        message![format!("ignored \"{rule}\" at the record's top level")].with_remedy(remedy)
    }));
    if seen.has_cell_lists {
        notes.extend(board.notes_on_lists(text));
    }
    Ok((
        Reading {
            id: seen.id.map(Id::new),
            notes,
            is_game_id: seen.has_game_id,
            ..Reading::new(board)
        },
        json.into_iter::<()>().byte_offset(),
    ))
}

/// The `id` of a bad record, if the text is JSON as far as that.
pub fn salvage_id(text: &str) -> Option<Id> {
    find_field(text, &["id"]).map(Id::new)
}
