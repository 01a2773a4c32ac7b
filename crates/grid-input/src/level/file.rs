//! The levels of a file, and that file with its results made true.

use std::path::Path;

use grid_core::Budget;
use serde_json::value::RawValue;

use super::check::Found;
use super::expected::{Key, Written};
use super::read::{self, Opening, Source};
use super::{Checked, Level, Mismatch, Puzzle, check};
use crate::error::{Origin, Result, span_in};
use crate::read::salvage_id;
use crate::{Error, Place};

/// How a file holds its levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One in the typed form, as in `*.txt`.
    Typed,
    /// One record or a list of them, as in `*.json`.
    Record,
    /// A record on each line, as in `*.jsonl`.
    Lines,
}

/// A level of a file. Every [`Place`] that it gives is one in the whole file.
#[derive(Debug)]
pub struct Entry<'a> {
    form: Form,
    text: &'a str,
    origin: Origin,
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
        let body = text.trim_start_matches('\u{feff}');
        let mut origin = Origin {
            bytes: span_in(text, body).start,
            ..Origin::default()
        };
        self.parts(body).into_iter().map(move |part| {
            origin = origin.of_later(text, part);
            let source = match self {
                Self::Typed => read::typed(part, usual),
                Self::Record | Self::Lines => read::record(part, usual),
            };
            Entry {
                form: self,
                text: part,
                origin,
                source: source.map_err(|error| error.after(origin)),
            }
        })
    }

    /// The text of each level.
    fn parts(self, text: &str) -> Vec<&str> {
        match self {
            Self::Typed => vec![text],
            Self::Lines => Vec::from_iter(text.split('\n').filter(|it| !it.trim().is_empty())),
            Self::Record => match serde_json::from_str::<Vec<&RawValue>>(text) {
                Ok(list) => Vec::from_iter(list.into_iter().map(RawValue::get)),
                // The reader of a record says what is wrong with a list too.
                Err(_) => vec![text],
            },
        }
    }
}

impl<'a> Entry<'a> {
    /// The line that it starts on, counted from 1.
    pub fn line(&self) -> usize {
        self.origin.lines + 1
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
        let board = &source.level.board;
        let mut written = source.written.clone();
        // `moves` is no result if it turns out that there are none, so the usual key is ready too.
        let usual = written.iter().all(|it| it.key == Key::Moves);
        written.extend(usual.then(|| source.usual_result()));
        let (verdict, found) = check::results(board, &written, budget)?;
        let lacks_result = usual && (source.written.is_empty() || !verdict.is_solved());
        let mut mismatches = Vec::new();
        for (index, (written, found)) in written.into_iter().zip(found).enumerate() {
            let is_lacking = index == source.written.len();
            if written.value != found.value && (lacks_result || !is_lacking) {
                mismatches.push(self.mismatch(source, is_lacking, written, found));
            }
        }
        Ok(Checked {
            board,
            verdict,
            mismatches,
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
        found: Found,
    ) -> Mismatch {
        let key = written.key.name();
        let value = &found.value;
        let span = written.span;
        let Opening { before, after, .. } = &source.opening;
        // A key that is `null` has its place already.
        let needs_key = is_lacking && span.is_empty();
        let text = match self.form {
            Form::Typed if needs_key => format!("{before}{key}: {value}{after}"),
            Form::Typed if span.is_empty() => {
                let gap = |is_needed| if is_needed { " " } else { "" };
                let follows_colon = self.text[..span.start].ends_with(':');
                let has_comment = self.text[span.end..].starts_with('#');
                format!("{}{value}{}", gap(follows_colon), gap(has_comment))
            }
            _ if needs_key => format!("{before}\"{key}\":{value}{after}"),
            Form::Record | Form::Lines if written.key.is_text() => {
                serde_json::Value::from(&**value).to_string()
            }
            _ => value.clone(),
        };
        let place = Place::new(self.text, span).after(self.origin);
        let is_kept = written.key == Key::Moves && source.moves_have_other_fields;
        Mismatch {
            key,
            expected: (!is_lacking).then_some(written.value),
            found: found.value,
            reason: found.reason,
            edit: (!is_kept).then(|| (place.span.clone(), text)),
            place,
        }
    }
}

/// Returns the `text` of a file with each wrong expectation replaced by the real result, if it
/// [can be](Mismatch::can_be_blessed), and all else as it was.
///
/// # Panics
///
/// If the `mismatches` are not of this text.
pub fn bless<'a>(text: &str, mismatches: impl IntoIterator<Item = &'a Mismatch>) -> String {
    let mut edits = Vec::from_iter(mismatches.into_iter().flat_map(|it| &it.edit));
    edits.sort_by_key(|(span, _)| span.start);
    let mut blessed = String::new();
    let mut done = 0;
    for (span, new) in edits {
        blessed.extend([&text[done..span.start], new]);
        done = span.end;
    }
    blessed + &text[done..]
}
