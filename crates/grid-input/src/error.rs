use std::fmt;
use std::ops::Range;

use grid_core::GaveUp;

use crate::Message;

/// A result whose error is by default an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no reply. `Display` is one line that is safe to print, with options as the commands' flags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: Box<Message>,
    place: Option<Place>,
}

/// What an [`Error`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text that was read.
    Input,
    /// The options, which contradict each other or do not suit the board.
    Options,
    /// A search reached a limit.
    GaveUp(GaveUp),
    /// A move in a game, which the rules do not allow.
    IllegalMove,
}

/// A part of the text that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// Its bytes, which are whole characters.
    pub span: Range<usize>,
    /// The line that it starts on, counted from 1. A line ends with LF, CRLF or CR.
    pub line: usize,
    /// The character of that line that it starts at, counted from 1.
    pub column: usize,
}

impl Place {
    pub(crate) fn new(text: &str, span: Range<usize>) -> Self {
        let start = char_start(text, span.start);
        let bytes = text.as_bytes();
        let before = &text[..start];
        let line_ends = memchr::memchr2_iter(b'\n', b'\r', before.as_bytes());
        Self {
            span: start..char_start(text, span.end.max(start)),
            line: 1 + line_ends
                .filter(|&end| !bytes[end..].starts_with(b"\r\n"))
                .count(),
            column: 1 + before
                .chars()
                .rev()
                .take_while(|c| !matches!(c, '\n' | '\r'))
                .count(),
        }
    }

    /// The same place in a whole file, of which its text is the part at `origin`.
    pub(crate) fn after(self, origin: Origin) -> Self {
        Self {
            span: origin.bytes + self.span.start..origin.bytes + self.span.end,
            line: origin.lines + self.line,
            column: self.column + if self.line == 1 { origin.columns } else { 0 },
        }
    }
}

/// How much of a file comes before a part of it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Origin {
    pub(crate) bytes: usize,
    pub(crate) lines: usize,
    /// On the line where the part starts.
    pub(crate) columns: usize,
}

impl Origin {
    /// That of a later `part`. Only the text between the two is read.
    pub(crate) fn of_later(self, file: &str, part: &str) -> Self {
        let rest = &file[self.bytes..];
        let start = span_in(file, part).start - self.bytes;
        let place = Place::new(rest, start..start).after(self);
        Self {
            bytes: place.span.start,
            lines: place.line - 1,
            columns: place.column - 1,
        }
    }
}

/// The bytes of `text` that `part` borrows.
pub(crate) fn span_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The start of the character that holds byte `at`, or the end of the text.
pub(crate) fn char_start(text: &str, at: usize) -> usize {
    let mut starts = (0..=at.min(text.len())).rev();
    starts.find(|&at| text.is_char_boundary(at)).unwrap_or(0)
}

impl Error {
    /// An error with no place, such as one of a front end's own.
    pub fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self {
            kind,
            message: Box::new(message.into()),
            place: None,
        }
    }

    /// An error in the options.
    pub fn options(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Options, message)
    }

    /// An error in the input `text`, at the bytes of `span` if it has a place.
    pub fn input(text: &str, span: Option<Range<usize>>, message: impl Into<Message>) -> Self {
        let place = span.map(|span| Place::new(text, span));
        Self {
            place,
            ..Self::new(ErrorKind::Input, message)
        }
    }

    pub(crate) fn with_message(&self, message: impl Into<Message>) -> Self {
        Self {
            message: Box::new(message.into()),
            ..self.clone()
        }
    }

    pub(crate) fn after(self, origin: Origin) -> Self {
        let place = self.place.map(|place| place.after(origin));
        Self { place, ..self }
    }

    /// What it is about.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What is wrong and what would help, for a front end to word in its own terms.
    pub fn message(&self) -> &Message {
        &self.message
    }

    /// Where the text is at fault, unless the fault is with all of it or with something else.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }
}

impl From<GaveUp> for Error {
    fn from(gave_up: GaveUp) -> Self {
        Self::new(ErrorKind::GaveUp(gave_up), gave_up)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message.with_flags())
    }
}

impl std::error::Error for Error {}
