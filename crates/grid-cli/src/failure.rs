//! How a command ends, and what it says on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::snippet::{Excerpt, printable};

/// How a puzzle ended. A run ends with the greatest of its puzzles'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    #[default]
    Answered,
    GaveUp,
    Bad,
}

impl Status {
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::Answered => 0,
            Self::Bad => 2,
            Self::GaveUp => 3,
        }
    }
}

/// Why there is no result to print.
#[derive(Debug)]
pub(crate) enum Failure {
    /// Bad input or usage, or a file that cannot be read or written.
    Bad(String),
    /// Bad input, with the place to point at.
    BadAt(String, Box<Excerpt>),
    GaveUp(String),
    /// The reader has all that it wants, as with `| head`.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn bad(message: impl Display) -> Self {
        Self::Bad(message.to_string())
    }

    /// A fault in the file `name`, at `span` of its `text` if it has a place.
    pub(crate) fn in_text(
        name: &str,
        text: &str,
        span: Option<Range<usize>>,
        message: impl Display,
    ) -> Self {
        match span {
            Some(span) => Self::BadAt(message.to_string(), Excerpt::new(name, text, span).into()),
            None => Self::Bad(format!("{name}: {message}")),
        }
    }

    pub(crate) fn writing(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Bad(format!("cannot write the output: {}", reason(&error))),
        }
    }

    pub(crate) fn reading(name: &str, error: &io::Error) -> Self {
        Self::Bad(format!("cannot read {name}: {}", reason(error)))
    }

    pub(crate) fn status(&self) -> Status {
        match self {
            Self::Bad(_) | Self::BadAt(..) => Status::Bad,
            Self::GaveUp(_) => Status::GaveUp,
            Self::ClosedPipe => Status::Answered,
        }
    }

    /// Tells the user.
    pub(crate) fn report(self) -> Status {
        match &self {
            Self::Bad(message) => say(&diagnostic(message, None)),
            Self::BadAt(message, excerpt) => say(&diagnostic(message, Some(excerpt))),
            Self::GaveUp(message) => say(message),
            Self::ClosedPipe => {}
        }
        self.status()
    }

    /// Ends the process without waiting for threads, which may be deep in a search or a read.
    pub(crate) fn exit(self) -> ! {
        std::process::exit(self.report().code().into())
    }
}

/// Tells the user something that is not a result.
pub(crate) fn note(message: impl Display) {
    say(&format!("note: {}", printable(&message.to_string())));
}

fn say(text: &str) {
    // If standard error is gone too, the exit status is all that is left to say it with.
    let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}

fn diagnostic(message: &str, excerpt: Option<&Excerpt>) -> String {
    let mut group = Group::with_title(Level::ERROR.primary_title(printable(message)));
    if let Some(excerpt) = excerpt {
        let Excerpt {
            name,
            line,
            column,
            text,
            span,
        } = excerpt;
        let snippet = Snippet::source(text).line_start(*line);
        let caret = AnnotationKind::Primary.span(span.clone());
        // The renderer counts the column itself, which is wrong for a line that was cropped.
        group = group.element(match text[..span.start].chars().count() + 1 == *column {
            true => snippet.path(name).annotation(caret),
            false => snippet.annotation(caret.label(format!("{name}:{line}:{column}"))),
        });
    }
    Renderer::styled()
        .term_width(usize::MAX / 2)
        .render(&[group])
}

/// The system's words, without the error number.
fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or_default();
    words.to_lowercase()
}
