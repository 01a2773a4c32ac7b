//! What becomes a `PuzzleError`.

use std::fmt::Display;

use grid_records::{Error, ErrorKind, Place};
use serde_json::{Value, json};

pub(crate) type Result<T, E = Failure> = std::result::Result<T, E>;

pub(crate) struct Failure {
    kind: &'static str,
    message: String,
    place: Option<Place>,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let kind = match error.kind() {
            ErrorKind::Input => "input",
            ErrorKind::GaveUp(_) => "gave-up",
            _ => "options",
        };
        Self {
            place: error.place().cloned(),
            ..Self::new(kind, error)
        }
    }
}

impl Failure {
    fn new(kind: &'static str, message: impl Display) -> Self {
        let message = message.to_string();
        let place = None;
        Self {
            kind,
            message,
            place,
        }
    }

    pub(crate) fn options(message: impl Display) -> Self {
        Self::new("options", message)
    }

    pub(crate) fn illegal_move(why: impl Display) -> Self {
        Self::new("illegal-move", why)
    }

    pub(crate) fn no_such(operation: &str) -> Self {
        Self::options(format!("there is no operation {operation}"))
    }

    pub(crate) fn in_settings(error: serde_json::Error) -> Self {
        Self::options(format!("bad options: {}", without_place(&error)))
    }

    pub(crate) fn in_saved_game(error: serde_json::Error) -> Self {
        Self::new(
            "input",
            format!("bad saved game: {}", without_place(&error)),
        )
    }

    pub(crate) fn to_value(&self, input: &str) -> Value {
        let place = self.place.as_ref().map(|place| place_in(input, place));
        json!({ "kind": self.kind, "message": self.message, "place": place })
    }

    pub(crate) fn to_json(&self, input: &str) -> String {
        self.to_value(input).to_string()
    }
}

/// JavaScript indexes a string by UTF-16 units.
pub(crate) fn place_in(input: &str, place: &Place) -> Value {
    let [start, end] = [place.span.start, place.span.end]
        .map(|at| input.get(..at).unwrap_or_default().encode_utf16().count());
    json!({ "line": place.line, "column": place.column, "start": start, "end": end })
}

/// The place is one in a text that the caller never saw.
fn without_place(error: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().replace(&place, "")
}
