use std::fmt;
use std::ops::Range;

use crate::MAX_BYTES;

/// Why a text gives no grid. `Display` says what was found and what was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    span: Option<Range<usize>>,
    message: String,
}

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text, a side of the board or the nesting of brackets is over its limit.
    OverLimit,
    /// The bytes are not text.
    Binary,
    /// The bytes are text in an encoding that is not read, or are damaged.
    Encoding,
    /// Nothing in the text looks like a board.
    NoBoard,
    /// The text holds more than one board.
    SeveralBoards,
    /// A bracket or a quote is not closed, or a list mixes rows with other things.
    Syntax,
    /// A row is longer or shorter than the others.
    Ragged,
    /// A cell is not in the alphabet.
    UnknownSymbol,
    /// The stated size fits the rows neither way round.
    SizeMismatch,
    /// The text can be read as two different boards.
    Ambiguous,
}

impl Error {
    /// For a reader of a form of its own. `message` must be safe to print.
    pub fn new(kind: ErrorKind, span: Option<Range<usize>>, message: impl Into<String>) -> Self {
        Self {
            kind,
            span,
            message: message.into(),
        }
    }

    pub(crate) fn check_length(bytes: usize) -> Result<(), Self> {
        if bytes <= MAX_BYTES {
            return Ok(());
        }
        let message = format!("the text is over the limit of {} MiB", MAX_BYTES >> 20);
        Err(Self::new(ErrorKind::OverLimit, None, message))
    }

    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The bytes of the decoded text that are at fault, unless the fault is with all of it.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// `1 cell` or `2 cells`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
