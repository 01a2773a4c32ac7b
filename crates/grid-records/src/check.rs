//! `check`, on the text of one file.

use grid_input::Result;
use grid_input::subset::{HAS_TEXT, LEFT_OUT};
use serde::{Deserialize, Serialize};

use crate::job::Job;
use crate::level::{Form, Likeness, Mismatch, Puzzle, Repeats, bless};
use crate::worded::{Place, WordedError};
use crate::{Error, Message, Reply};

/// What else to check. Each field is the command's flag of that name.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Checking {
    /// Whether to find the levels that repeat an earlier one, turned or mirrored, or by the same route.
    pub duplicates: bool,
}

/// The levels of a file, compared with the results that they expect.
#[derive(Serialize)]
struct CheckedFile {
    levels: Vec<CheckedLevel>,
    /// The file's text with the true results in place of the wrong ones.
    blessed: String,
}

/// A level holds if it has no `mismatches` and no `error`, and `repeats` no other.
#[derive(Serialize)]
struct CheckedLevel {
    line: usize,
    name: Option<String>,
    mismatches: Vec<Difference>,
    error: Option<WordedError>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repeats: Option<Repeat>,
}

/// The earlier level that one repeats.
#[derive(Serialize)]
struct Repeat {
    line: usize,
    by: Likeness,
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

pub(crate) fn run(checking: Checking, job: &Job, usual: Puzzle) -> Result<Reply> {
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
    let mut earlier = Repeats::default();
    for entry in form_of(text).entries(text, usual) {
        for note in entry.notes() {
            job.caller.note(&Message::from(note));
        }
        // Each level has the whole time limit.
        let checked = entry.check(&mut job.budget());
        let repeats = (checked.as_ref().ok().filter(|_| checking.duplicates))
            .and_then(|checked| earlier.add_checked(entry.line(), checked));
        let (mismatches, error) = match checked {
            Ok(checked) => (checked.mismatches, None),
            Err(error) => (Vec::new(), Some(job.options.name_limit(error))),
        };
        levels.push(CheckedLevel {
            line: entry.line(),
            name: entry.level().ok().and_then(|level| level.name.clone()),
            mismatches: mismatches.iter().map(difference).collect(),
            error: error.map(|error| WordedError::new(&error, text, job.caller)),
            repeats: repeats.map(|(line, by)| Repeat { line, by }),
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
