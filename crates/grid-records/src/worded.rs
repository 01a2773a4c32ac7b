//! Notes and errors as other languages get them.

use grid_input::Part;
use serde::Serialize;
use serde_json::Value;

use crate::{Caller, Error, ErrorKind, Message, OptionValue};

/// A note or an error.
#[derive(Debug, Serialize)]
pub struct WordedMessage {
    /// What is wrong, and then what would help.
    pub message: String,
    /// The same, with the options apart from the words, for a program that words them for its own users.
    parts: Vec<MessagePart>,
    /// The options that would help.
    remedies: Vec<NamedOption>,
}

/// Words, or an option.
#[derive(Debug, Serialize)]
#[serde(untagged)]
enum MessagePart {
    Words(String),
    Option(NamedOption),
}

/// An option that a message names.
#[derive(Debug, Serialize)]
struct NamedOption {
    option: String,
    /// It is null if the option is only named. Words in capitals stand for what the user must fill in.
    value: Value,
}

/// Why there is no result.
#[derive(Debug, Serialize)]
pub struct WordedError {
    kind: Cause,
    #[serde(flatten)]
    message: WordedMessage,
    /// Where the input is at fault, unless the fault is with all of it or with something else.
    place: Option<Place>,
}

/// What an error is about.
#[derive(Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Cause {
    Input,
    Options,
    IllegalMove,
    GaveUp,
}

/// A part of the input. If the input is a record, this is a part of its JSON.
#[derive(Debug, Serialize)]
pub(crate) struct Place {
    /// Counted from 1.
    line: usize,
    /// In characters, counted from 1.
    column: usize,
    /// The index in the input's text at which the fault starts.
    start: usize,
    /// The index after its end.
    end: usize,
}

impl WordedMessage {
    /// In the `caller`'s terms.
    pub fn new(message: &Message, caller: &dyn Caller) -> Self {
        let named = |it: &OptionValue| NamedOption {
            option: caller.case().name(it.option),
            value: it.value.clone(),
        };
        let part = |part| match part {
            Part::Words(words) => MessagePart::Words(words),
            Part::Option(option) => MessagePart::Option(named(&option)),
        };
        Self {
            message: caller.word(message),
            parts: message.parts().into_iter().map(part).collect(),
            remedies: message.remedies().map(named).collect(),
        }
    }
}

impl WordedError {
    /// An error about that `input`, in the `caller`'s terms.
    pub fn new(error: &Error, input: &str, caller: &dyn Caller) -> Self {
        Self {
            kind: match error.kind() {
                ErrorKind::Input => Cause::Input,
                ErrorKind::GaveUp(_) => Cause::GaveUp,
                ErrorKind::IllegalMove => Cause::IllegalMove,
                _ => Cause::Options,
            },
            message: WordedMessage::new(error.message(), caller),
            place: error.place().map(|place| Place::new(place, input, caller)),
        }
    }
}

impl Place {
    pub(crate) fn new(place: &crate::Place, input: &str, caller: &dyn Caller) -> Self {
        let index = |byte| caller.length(input.get(..byte).unwrap_or_default());
        Self {
            line: place.line,
            column: place.column,
            start: index(place.span.start),
            end: index(place.span.end),
        }
    }
}
