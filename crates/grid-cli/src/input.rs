//! Opens a file or standard input, and reads one puzzle from it.

use std::borrow::Cow;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::ops::Range;
use std::path::Path;

use grid_text::MAX_BYTES;
use serde::de::DeserializeOwned;

use crate::failure::{Failure, note};
use crate::record::{self, Id, Overrides};
use crate::snippet::line_number;

/// An open file, or standard input.
pub(crate) struct Input {
    pub(crate) name: String,
    pub(crate) reader: Box<dyn Read + Send>,
    /// Known for a regular file.
    pub(crate) length: Option<u64>,
    pub(crate) is_typed: bool,
}

impl Input {
    pub(crate) fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
            let is_typed = io::stdin().is_terminal();
            if is_typed {
                let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                note(format!("reading standard input; end it with {key}"));
            }
            return Ok(Self {
                name: "standard input".into(),
                reader: Box::new(io::stdin()),
                length: None,
                is_typed,
            });
        };
        let name = path.display().to_string();
        if path.is_dir() {
            return Err(Failure::bad(format!(
                "cannot read {name}: it is a directory; expected a file"
            )));
        }
        let file = File::open(path).map_err(|error| Failure::reading(&name, &error))?;
        let metadata = file.metadata().ok().filter(|metadata| metadata.is_file());
        Ok(Self {
            name,
            length: metadata.map(|metadata| metadata.len()),
            is_typed: file.is_terminal(),
            reader: Box::new(file),
        })
    }
}

/// The whole text of one puzzle.
#[derive(Debug)]
pub(crate) struct Text {
    name: String,
    pub(crate) text: String,
}

impl Text {
    pub(crate) fn read(path: Option<&Path>) -> Result<Self, Failure> {
        let input = Input::open(path)?;
        let (name, length) = (input.name, input.length.unwrap_or(0));
        if length > MAX_BYTES as u64 {
            return Err(Failure::bad(format!("{name}: {}", over_limit("the text"))));
        }
        let mut bytes = Vec::with_capacity(length as usize);
        let read = input
            .reader
            .take(MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes);
        read.map_err(|error| Failure::reading(&name, &error))?;
        match grid_text::decode(&bytes).map(Cow::into_owned) {
            Ok(text) => Ok(Self { name, text }),
            Err(error) => Err(Failure::bad(format!("{name}: {error}"))),
        }
    }

    pub(crate) fn fault(&self, span: Option<Range<usize>>, message: impl Display) -> Failure {
        Failure::in_text(&self.name, &self.text, span, message)
    }

    /// The JSON record in the text, or `None` if the text is of another kind.
    ///
    /// Like a board, a record may be wrapped in a title or a code fence.
    pub(crate) fn record<B: DeserializeOwned>(
        &self,
        overrides: &Overrides,
    ) -> Result<Option<(Option<Id>, B)>, Failure> {
        let start = record::find(&self.text);
        let before = start.unwrap_or(self.text.len());
        if let Some(brace) = self.text[..before].find('{') {
            self.refuse_loose_field(brace..before)?;
        }
        let Some(start) = start else {
            return Ok(None);
        };
        let text = &self.text[start..];
        let (record, length) = record::read_first(text, overrides).map_err(|error| {
            let span = error.span(text);
            self.fault(Some(start + span.start..start + span.end), error)
        })?;
        let end = start + length;
        if let Some(next) = record::find(&self.text[end..]) {
            let message = "this is a second record; `batch` answers several, one a line";
            return Err(self.fault(Some(end + next..end + next + 1), message));
        }
        self.refuse_loose_field(end..self.text.len())?;
        for (span, side) in [(0..start, "before"), (end..self.text.len(), "after")] {
            if let Some(at) = self.text[span.clone()].find(char::is_alphanumeric) {
                let line = line_number(&self.text, span.start + at);
                note(format!("line {line}: skipped the text {side} the record"));
            }
        }
        Ok(Some((record.id.map(Id::new), record.board)))
    }

    fn refuse_loose_field(&self, part: Range<usize>) -> Result<(), Failure> {
        let Some(span) = record::find_loose_field(&self.text[part.clone()]) else {
            return Ok(());
        };
        let message = "this field is not in a JSON record; expected one object, with every name in straight double quotes";
        Err(self.fault(
            Some(part.start + span.start..part.start + span.end),
            message,
        ))
    }
}

pub(crate) fn over_limit(what: &str) -> String {
    format!("{what} is over the limit of {} MiB", MAX_BYTES >> 20)
}
