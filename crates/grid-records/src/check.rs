//! `check`, on the text of one file.

use grid_input::Result;
use grid_input::subset::{HAS_TEXT, LEFT_OUT};
use serde::Serialize;

use crate::job::Job;
use crate::level::{Form, Mismatch, Puzzle, bless};
use crate::worded::{Place, WordedError};
use crate::{Error, Message, Reply};

/// The levels of a file, compared with the results that they expect.
#[derive(Serialize)]
struct CheckedFile {
    levels: Vec<CheckedLevel>,
    /// The file's text with the true results in place of the wrong ones.
    blessed: String,
}

/// A level holds if it has no `mismatches` and no `error`.
#[derive(Serialize)]
struct CheckedLevel {
    line: usize,
    name: Option<String>,
    mismatches: Vec<Difference>,
    error: Option<WordedError>,
}

/// A result that is not as the file says.
#[derive(Serialize)]
struct Difference {
    key: String,
    expected: Option<String>,
    found: String,
    place: Place,
    /// For `moves`: which is not legal and why, or what else is wrong with them.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

pub(crate) fn run(job: &Job, usual: Puzzle) -> Result<Reply> {
    if !HAS_TEXT {
        return Err(Error::options(LEFT_OUT));
    }
    let text = job.input.text();
    let difference = |it: &Mismatch| Difference {
        key: it.key.into(),
        expected: it.expected.clone(),
        found: it.found.clone(),
        place: Place::new(&it.place, text, job.caller),
        reason: it.reason.clone(),
    };
    let mut levels = Vec::new();
    let mut all = Vec::new();
    for entry in form_of(text).entries(text, usual) {
        for note in entry.notes() {
            job.caller.note(&Message::from(note));
        }
        // Each level has the whole time limit.
        let (mismatches, error) = match entry.check(&mut job.budget()) {
            Ok(checked) => (checked.mismatches, None),
            Err(error) => (Vec::new(), Some(job.options.name_limit(error))),
        };
        levels.push(CheckedLevel {
            line: entry.line(),
            name: entry.level().ok().and_then(|level| level.name.clone()),
            mismatches: mismatches.iter().map(difference).collect(),
            error: error.map(|error| WordedError::new(&error, text, job.caller)),
        });
        all.extend(mismatches);
    }
    let blessed = bless(text, &all);
    Ok(Reply::json(CheckedFile { levels, blessed }))
}

/// There is no file name to tell.
fn form_of(text: &str) -> Form {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let is_list = (text.strip_prefix('[')).is_some_and(|rest| rest.trim_start().starts_with('{'));
    match text.starts_with('{') {
        false if is_list => Form::Record,
        false => Form::Typed,
        true if serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok() => Form::Record,
        true => Form::Lines,
    }
}
