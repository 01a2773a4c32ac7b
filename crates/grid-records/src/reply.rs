//! What an operation gives back, and its JSON.

use std::fmt::{Display, Write};

use grid_input::{Id, Message, salvage_id};
use grid_text::is_unprintable;
use serde::{Serialize, Serializer};

use crate::pack::NewLevel;

/// The result of an operation, in the format that was asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// How it ended.
    pub status: Status,
    /// Whole lines, which are safe to print.
    pub text: String,
    /// What the result suggests was meant, each as a line that is safe to print. Show them to the user.
    pub notes: Vec<String>,
    /// The `notes` before they were worded.
    pub(crate) messages: Vec<Message>,
    /// What `generate` made, for a [`Pack`](crate::Pack).
    pub(crate) level: Option<Box<NewLevel>>,
}

/// How a request ended. Many together end with the greatest of theirs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Status {
    /// With a result; that a board is unsolvable is one.
    #[default]
    Answered,
    /// A check found a result that is not the expected one.
    Mismatch,
    /// At a limit.
    GaveUp,
    /// The request was bad.
    Bad,
}

impl Reply {
    /// The record that answers a bad `line` of JSON Lines, with its `id` if that can be read.
    pub fn bad_line(line: &str, number: u64, message: impl Display) -> Self {
        let fields = Merged(
            Field("status", "error"),
            Field("message", message.to_string()),
        );
        Self::record(
            Status::Bad,
            salvage_id(line).as_ref(),
            Merged(Field("line", number), fields),
        )
    }

    /// What stands in a list of contest answers for line `number`, which was bad or gave up.
    pub fn no_answer(status: Status, number: u64, message: impl Display) -> Self {
        let word = if status == Status::GaveUp {
            "unknown"
        } else {
            "error"
        };
        let line = format!("{word}: line {number}: {message}");
        Self {
            status,
            ..Self::answered(format!("{}\n", grid_text::escape(&line, |_| false)))
        }
    }

    /// An object as a line of JSON that is safe to print.
    pub fn of_record(object: serde_json::Value) -> Self {
        Self::record(Status::Answered, None, object.as_object())
    }

    pub(crate) fn answered(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }

    /// A value that is no record, and so has no `id`.
    pub(crate) fn json(value: impl Serialize) -> Self {
        Self::answered(serde_json::to_string(&value).expect("results have text keys"))
    }

    pub(crate) fn note(&mut self, note: impl Into<Message>) {
        let note = note.into();
        self.notes.push(note.with_flags());
        self.messages.push(note);
    }

    /// A line of JSON: the `id`, then `fields`.
    pub(crate) fn record(status: Status, id: Option<&Id>, fields: impl Serialize) -> Self {
        let record = Merged(id.map(|id| Field("id", id)), fields);
        let mut text = serde_json::to_string(&record).expect("results are objects with text keys");
        // JSON lets some unprintable characters stand in a string. Escaped, they mean the same.
        if text.bytes().fold(0, u8::max) > b'~' {
            for c in std::mem::take(&mut text).chars() {
                let _ = match is_unprintable(c) {
                    true => write!(text, "\\u{:04x}", u32::from(c)),
                    false => text.write_char(c),
                };
            }
        }
        text.push('\n');
        Self {
            status,
            ..Self::answered(text)
        }
    }
}

/// An object with one field.
pub(crate) struct Field<T>(pub(crate) &'static str, pub(crate) T);

impl<T: Serialize> Serialize for Field<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(self.0, &self.1)])
    }
}

/// An object with the fields of two others. `None` and `()` have no fields.
pub(crate) struct Merged<A, B>(pub(crate) A, pub(crate) B);

impl<A: Serialize, B: Serialize> Serialize for Merged<A, B> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Flattened<A, B> {
            #[serde(flatten)]
            first: A,
            #[serde(flatten)]
            second: B,
        }
        let Self(first, second) = self;
        Flattened { first, second }.serialize(serializer)
    }
}
