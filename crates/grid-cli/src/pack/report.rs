//! What `check` prints, and the status that it ends with.

use std::collections::HashSet;

use grid_records::Status;
use grid_records::level::Mismatch;

use crate::failure::{Failure, note};
use crate::output;
use crate::snippet::printable;

/// Why a level does not hold.
pub(super) enum Fault {
    Differs(String),
    Unchecked(Failure),
}

#[derive(Default)]
pub(super) struct Report {
    passed: usize,
    blessed: usize,
    failed: usize,
    pub(super) status: Status,
    notes: HashSet<String>,
}

impl Report {
    pub(super) fn add(&mut self, name: &str, result: Result<(), Fault>) -> Result<(), Failure> {
        let Err(fault) = result else {
            self.passed += 1;
            return Ok(());
        };
        self.failed += 1;
        self.status = self.status.max(Status::Mismatch);
        match fault {
            Fault::Differs(details) => say("FAILED", name, &details),
            Fault::Unchecked(failure) => {
                let said = say("FAILED", name, "");
                self.status = self.status.max(failure.report());
                said
            }
        }
    }

    pub(super) fn add_blessed(&mut self, name: &str, details: &str) -> Result<(), Failure> {
        self.blessed += 1;
        say("BLESSED", name, details)
    }

    /// A field that every record has is noted only once.
    pub(super) fn note(&mut self, name: &str, text: &str) {
        if self.notes.insert(text.into()) {
            note(format!("{name}: {text}"));
        }
    }

    pub(super) fn finish(self, is_blessing: bool) -> Result<Status, Failure> {
        let (passed, blessed, failed) = (self.passed, self.blessed, self.failed);
        let summary = match is_blessing {
            _ if passed + blessed + failed == 0 => {
                return Err(Failure::bad("there is no such level"));
            }
            true => format!("{passed} passed, {blessed} blessed, {failed} failed\n"),
            false => format!("{passed} passed, {failed} failed\n"),
        };
        match output::write(summary.as_bytes()) {
            Ok(()) | Err(Failure::ClosedPipe) => Ok(self.status),
            Err(failure) => Err(failure),
        }
    }
}

pub(super) fn differences(file: &str, mismatches: &[Mismatch]) -> String {
    let describe = |it: &Mismatch| {
        let expected = it
            .expected
            .as_deref()
            .unwrap_or("nothing; --bless records a result");
        let place = format!("{file}:{}:{}", it.place.line, it.place.column);
        let [place, expected, found] = [&place, expected, &it.found].map(printable);
        format!(
            "{} at {place}\n  expected: {expected}\n     found: {found}\n",
            it.key
        )
    };
    mismatches.iter().map(describe).collect()
}

fn say(verdict: &str, name: &str, details: &str) -> Result<(), Failure> {
    let mut text = format!("{verdict} {}\n", printable(name));
    for line in details.lines() {
        text += format!("    {}", printable(line)).trim_end();
        text.push('\n');
    }
    output::write(text.as_bytes())
}
