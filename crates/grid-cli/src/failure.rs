//! How a command ends, and what it says on standard error.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::Mutex;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use grid_records::{Error, ErrorKind, Status};

use crate::snippet::{Excerpt, printable};

pub(crate) fn exit_code(status: Status) -> u8 {
    match status {
        Status::Answered => 0,
        Status::Mismatch => 1,
        Status::GaveUp => 3,
        _ => 2,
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

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error.kind() {
            ErrorKind::GaveUp(_) => Self::GaveUp(error.to_string()),
            _ => Self::bad(error),
        }
    }
}

impl Failure {
    pub(crate) fn bad(message: impl Display) -> Self {
        Self::Bad(message.to_string())
    }

    /// An error from reading the file `name`, which holds `text`.
    pub(crate) fn in_text(name: &str, text: &str, error: Error) -> Self {
        match (error.place(), error.kind()) {
            (Some(place), _) => {
                Self::BadAt(error.to_string(), Excerpt::new(name, text, place).into())
            }
            (None, ErrorKind::Input) => Self::Bad(format!("{name}: {error}")),
            (None, _) => error.into(),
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

    pub(crate) fn message(&self) -> &str {
        match self {
            Self::Bad(message) | Self::BadAt(message, _) | Self::GaveUp(message) => message,
            Self::ClosedPipe => "",
        }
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
        std::process::exit(exit_code(self.report()).into())
    }
}

/// Tells the user something that is not a result.
pub(crate) fn note(message: impl Display) {
    say(&format!("note: {}", printable(&message.to_string())));
}

/// The notes on many puzzles. Those of one run tend to be alike, so each is shown once.
#[derive(Debug, Default)]
pub(crate) struct Notes(Mutex<HashSet<String>>);

impl Notes {
    pub(crate) fn show_new(&self, place: impl Display, notes: &[String]) {
        for text in notes {
            if (self.0.lock()).is_ok_and(|mut shown| shown.insert(text.clone())) {
                note(format!("{place}: {text}"));
            }
        }
    }
}

pub(crate) fn say(text: &str) {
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
pub(crate) fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or_default();
    words.to_lowercase()
}
