//! What `check` prints, and the status that it ends with.

use grid_records::Status;
use grid_records::level::Mismatch;

use crate::failure::{Failure, Notes};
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
    pub(super) notes: Notes,
    is_blessing: bool,
}

impl Report {
    pub(super) fn new(is_blessing: bool) -> Self {
        Self {
            is_blessing,
            ..Self::default()
        }
    }

    pub(super) fn add(&mut self, name: &str, result: Result<(), Fault>) -> Result<(), Failure> {
        let Err(fault) = result else {
            self.passed += 1;
            return Ok(());
        };
        self.failed += 1;
        self.status = self.status.max(Status::Mismatch);
        match fault {
            Fault::Differs(details) => self.say("FAILED", name, &details),
            Fault::Unchecked(failure) => {
                let said = self.say("FAILED", name, "");
                self.status = self.status.max(failure.report());
                said
            }
        }
    }

    pub(super) fn add_blessed(&mut self, name: &str, details: &str) -> Result<(), Failure> {
        self.blessed += 1;
        self.say("BLESSED", name, details)
    }

    fn say(&self, verdict: &str, name: &str, details: &str) -> Result<(), Failure> {
        let mut text = format!("{verdict} {}\n", printable(name));
        for line in details.lines() {
            text += format!("    {}", printable(line)).trim_end();
            text.push('\n');
        }
        match output::write(text.as_bytes()) {
            // The files are the work that was asked for, whether or not the report is read.
            Err(Failure::ClosedPipe) if self.is_blessing => Ok(()),
            written => written,
        }
    }

    pub(super) fn finish(self) -> Result<Status, Failure> {
        let passed = self.passed;
        let blessed = self.blessed;
        let failed = self.failed;
        let summary = match self.is_blessing {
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
        let mut text = format!(
            "{} at {place}\n  expected: {expected}\n     found: {found}\n",
            it.key
        );
        text.extend(it.reason.as_ref().map(|why| format!("   because: {why}\n")));
        if !it.can_be_blessed() {
            text += "  --bless leaves these moves, since they have fields of your own\n";
        }
        text
    };
    mismatches.iter().map(describe).collect()
}
