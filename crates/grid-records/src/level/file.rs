//! The levels of a file, and that file with its results made true.

use std::path::Path;

use grid_core::Budget;

use super::expected::{Key, Written};
use super::read::{self, Source};
use super::{Checked, Level, Mismatch, Puzzle, check};
use crate::error::{Result, span_in};
use crate::read::salvage_id;
use crate::{Error, Place};

/// How a file holds its levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One in the typed form, as in `*.txt`.
    Typed,
    /// One record, as in `*.json`.
    Record,
    /// A record on each line, as in `*.jsonl`.
    Lines,
}

/// A level of a file. Every [`Place`] that it gives is one in the whole file.
#[derive(Debug)]
pub struct Entry<'a> {
    form: Form,
    text: &'a str,
    /// The bytes and the lines of the file before `text`.
    before: (usize, usize),
    source: Result<Source>,
}

impl Form {
    /// The form that a file's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        match &*path.extension()?.to_str()?.to_lowercase() {
            "txt" => Some(Self::Typed),
            "json" => Some(Self::Record),
            "jsonl" => Some(Self::Lines),
            _ => None,
        }
    }

    /// The levels in the `text` of a file, which may be of both puzzles. A board that is valid in
    /// neither gets both errors, with the place of the `usual` one's.
    pub fn entries(self, text: &str, usual: Puzzle) -> impl Iterator<Item = Entry<'_>> {
        let parts = text
            .trim_start_matches('\u{feff}')
            .split(move |c| c == '\n' && self == Self::Lines)
            .enumerate();
        let parts = parts.filter(move |(_, part)| self != Self::Lines || !part.trim().is_empty());
        parts.map(move |(lines, part)| {
            let before = (span_in(text, part).start, lines);
            let source = match self {
                Self::Typed => read::typed(part, usual),
                Self::Record | Self::Lines => read::record(part, usual),
            };
            Entry {
                form: self,
                text: part,
                before,
                source: source.map_err(|error| error.after(before)),
            }
        })
    }
}

impl<'a> Entry<'a> {
    /// The line that it starts on, counted from 1.
    pub fn line(&self) -> usize {
        self.before.1 + 1
    }

    /// Its JSON, unless it is typed.
    pub fn record(&self) -> Option<&'a str> {
        (self.form != Form::Typed).then_some(self.text)
    }

    /// The `id` of its record, without JSON's quotes.
    pub fn id(&self) -> Option<String> {
        Some(salvage_id(self.record()?)?.plain())
    }

    /// What it holds.
    ///
    /// # Errors
    ///
    /// If that is no valid level.
    pub fn level(&self) -> Result<&Level> {
        Ok(&self.source()?.level)
    }

    /// The fields that were ignored, each as a line that is safe to print. Show them to the user.
    pub fn notes(&self) -> &[String] {
        self.source.as_ref().map_or(&[], |source| &source.notes)
    }

    /// Solves it, and compares the results. If it expects none, the mismatch is that it lacks
    /// `solvable` for tiles, or `optimal` for slides.
    ///
    /// # Errors
    ///
    /// If it is no valid level, or a search gives up.
    pub fn check(&self, budget: &mut Budget) -> Result<Checked<'_>> {
        let source = self.source()?;
        let (board, mut written) = (&source.level.board, source.written.clone());
        let (end, ..) = source.opening;
        let lacking = written.is_empty().then(|| match board.puzzle() {
            Puzzle::Tiles => Key::Solvable,
            Puzzle::Slides => Key::Optimal,
        });
        written.extend(lacking.map(|key| Written::new(key, "", end..end)));
        let (verdict, found) = check::results(board, &written, budget)?;
        let differences = written.into_iter().zip(found);
        let mismatches = differences
            .filter(|(written, found)| written.value != *found)
            .map(|(written, found)| {
                self.mismatch(source, lacking == Some(written.key), written, found)
            });
        Ok(Checked {
            board,
            verdict,
            mismatches: mismatches.collect(),
        })
    }

    fn source(&self) -> Result<&Source> {
        self.source.as_ref().map_err(Error::clone)
    }

    fn mismatch(
        &self,
        source: &Source,
        is_lacking: bool,
        written: Written,
        found: String,
    ) -> Mismatch {
        let (key, (_, before, after)) = (written.key.name(), source.opening);
        let text = match (self.form, is_lacking) {
            (Form::Typed, true) => format!("{before}{key}: {found}{after}"),
            (Form::Typed, false)
                if self.text[..written.span.start].ends_with(':') && written.value.is_empty() =>
            {
                format!(" {found}")
            }
            (_, true) => format!("{before}\"{key}\":{found}{after}"),
            (Form::Record | Form::Lines, false) if written.key.is_text() => {
                serde_json::Value::from(&*found).to_string()
            }
            (_, false) => found.clone(),
        };
        let place = Place::new(self.text, written.span).after(self.before);
        Mismatch {
            key,
            expected: (!is_lacking).then_some(written.value),
            found,
            edit: (place.span.clone(), text),
            place,
        }
    }
}

/// The `text` of a file with what was found in place of what was expected, and all else as it was.
///
/// # Panics
///
/// If the `mismatches` are not of this text.
pub fn bless<'a>(text: &str, mismatches: impl IntoIterator<Item = &'a Mismatch>) -> String {
    let mut edits = Vec::from_iter(mismatches.into_iter().map(|it| &it.edit));
    edits.sort_by_key(|(span, _)| span.start);
    let (mut blessed, mut done) = (String::new(), 0);
    for (span, new) in edits {
        blessed.extend([&text[done..span.start], new]);
        done = span.end;
    }
    blessed + &text[done..]
}
